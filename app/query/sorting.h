#pragma once

#include "app/query/selection.h"

namespace tiebreak {

/// Stable, with missing values last in both directions. Text sorts without regard to case or accents.
Rows sortedRows(const Selection& selection, const Field& field, bool descending, const Progress& progress);

} // namespace tiebreak

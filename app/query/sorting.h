#pragma once

#include "app/query/selection.h"

namespace tiebreak {

/// Sorts stably, with missing values last in both directions. Text is sorted without regard to case or accents.
Rows sortedRows(const Selection& selection, const Field& field, bool descending, const Progress& progress);

} // namespace tiebreak

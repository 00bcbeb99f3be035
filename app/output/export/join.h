#pragma once

#include "app/review/adding/adding.h"

namespace tiebreak {

/// Exports every record, with its labels, as JSON Lines, as it would be if the file were added. The review does not
/// change.
PlannedAdd joinInto(const QString& path, Review& review, AddRequest request, const Progress& progress);

} // namespace tiebreak

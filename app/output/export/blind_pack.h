#pragma once

#include "app/output/export/export.h"

namespace tiebreak {

/// Exports only what a blind coder may see, in an order that does not reveal the scores.
ExportCounts exportBlind(const SnapshotPtr& snapshot, const Rows& rows, const ExportRequest& request,
                         const Progress& progress);

} // namespace tiebreak

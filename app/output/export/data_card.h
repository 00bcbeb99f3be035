#pragma once

#include "app/output/export/export.h"

namespace tiebreak {

/// A short Markdown page about files that were just exported, for whoever receives them.
std::string dataCard(const SnapshotPtr& snapshot, const ExportRequest& request, const ExportCounts& counts);

} // namespace tiebreak

#pragma once

#include "app/base/atomic_file.h"
#include "app/output/export/export.h"

/// A JSON list of ids with every question answered, which is what MétaCan's pipeline reads.
namespace tiebreak {

ExportCounts countLabelFile(const Snapshot& snapshot, const Rows& rows, const Rater& rater);
void writeLabelFile(const Snapshot& snapshot, const Rows& rows, const Rater& rater, AtomicFile& file,
                    const Progress& progress);

} // namespace tiebreak

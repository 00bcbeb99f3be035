#pragma once

#include "app/base/atomic_file.h"
#include "app/query/selection.h"

namespace tiebreak {

/// Each final answer becomes a keyword, by which a reference manager can filter.
void writeRis(const SnapshotPtr& snapshot, const Rows& rows, AtomicFile& file, const Progress& progress);

} // namespace tiebreak

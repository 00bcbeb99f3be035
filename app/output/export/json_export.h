#pragma once

#include "app/base/atomic_file.h"
#include "app/query/selection.h"

namespace tiebreak {

void forEachRecord(const Snapshot& snapshot, const Rows& rows, const Progress& progress,
                   const std::function<void(const std::string&)>& visit);

void writeJsonLines(const Snapshot& snapshot, const Rows& rows, AtomicFile& file, const Progress& progress);
void writeJsonArray(const Snapshot& snapshot, const Rows& rows, AtomicFile& file, const Progress& progress);

} // namespace tiebreak

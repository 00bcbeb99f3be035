#pragma once

#include "app/base/atomic_file.h"
#include "app/query/selection.h"

namespace tiebreak {

struct CsvColumn {
    std::string name;
    std::function<std::string(Row)> cell;
};

/// The id and the source's fields, the final answers, each rater's label, then the teachers' answers and scores.
std::vector<CsvColumn> csvColumns(const SnapshotPtr& snapshot);
/// Without `names`, all columns. Throws UsageError for an unknown one.
void writeCsv(const SnapshotPtr& snapshot, const Rows& rows, const QStringList& names, AtomicFile& file,
              const Progress& progress);

} // namespace tiebreak

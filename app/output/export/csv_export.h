#pragma once

#include "app/base/atomic_file.h"
#include "app/query/selection.h"

namespace tiebreak {

struct CsvColumn {
    std::string name;
    std::function<std::string(Row)> cell;
};

/// The id and the source's fields, the final answers, each rater's label, then the teachers' answers and scores.
/// A blind table has an empty column for each question instead, to be filled in.
std::vector<CsvColumn> csvColumns(const SnapshotPtr& snapshot, const std::vector<CsvColumn>& afterId = {});
/// Without `names`, all of them. Throws UsageError for an unknown one.
std::vector<CsvColumn> columnsNamed(std::vector<CsvColumn> all, const QStringList& names);
void writeCsv(const std::vector<CsvColumn>& columns, const Rows& rows, AtomicFile& file, const Progress& progress);

} // namespace tiebreak

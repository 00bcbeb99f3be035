#pragma once

#include "app/base/atomic_file.h"
#include "app/query/selection.h"

namespace tiebreak {

struct CsvColumn {
    std::string name;
    std::function<std::string(Row)> cell;
};

/// Lists the columns in order: the id, the source's fields, the final answers, each rater's label, and the teachers'
/// answers and scores. A blind table instead has an empty column for each question, for the coder to fill in.
std::vector<CsvColumn> csvColumns(const SnapshotPtr& snapshot, const std::vector<CsvColumn>& afterId = {});
/// Picks the named columns, or all if `names` is empty. Throws UsageError for an unknown name.
std::vector<CsvColumn> columnsNamed(std::vector<CsvColumn> all, const QStringList& names);
void writeCsv(const std::vector<CsvColumn>& columns, const Rows& rows, AtomicFile& file, const Progress& progress);

} // namespace tiebreak

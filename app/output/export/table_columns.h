#pragma once

#include "app/query/selection.h"

namespace tiebreak {

/// One column of an exported table, in any format.
struct TableColumn {
    /// The cells of a column that is AsWritten come from the source, and show by themselves what type they have.
    enum class Kind : std::uint8_t { Text, Fraction, AsWritten };

    std::string name;
    std::function<std::string(Row)> cell;
    Kind kind = Kind::Text;
};

using TableColumns = std::vector<TableColumn>;

/// Lists the columns in order: the id, the source's fields, the final answers, each rater's label, and the teachers'
/// answers and scores. A blind table instead has an empty column for each question, for the coder to fill in.
TableColumns tableColumns(const SnapshotPtr& snapshot, const TableColumns& afterId = {});
/// Picks the named columns, or all if `names` is empty. Throws UsageError for an unknown name.
TableColumns columnsNamed(TableColumns all, const QStringList& names);

} // namespace tiebreak

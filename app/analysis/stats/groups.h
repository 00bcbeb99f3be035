#pragma once

#include "app/base/numbers.h"
#include "app/query/selection.h"

namespace tiebreak {

/// The records that have one value of a field, or a number in one bin.
struct Group {
    /// The value as it is stored. It is empty for a bin, and for the records that lack the field.
    std::string value;
    QString label;
    /// This query matches exactly the group's records.
    QString query;
    Count count = 0;
    /// How many of the group's records are also in the marked selection.
    Count marked = 0;
};

/// Returns the `most` largest groups. A record with a list belongs to the group of each item.
std::vector<Group> countGroups(const SnapshotPtr& snapshot, const Field& field, const Selection& selection,
                               const Selection* marked, std::size_t most, const Progress& progress);

/// Whether the field's values repeat often enough to make useful groups.
bool canGroupBy(const Codebook& codebook, const Field& field);

} // namespace tiebreak

#pragma once

#include "app/base/numbers.h"
#include "app/query/selection.h"

namespace tiebreak {

/// The records that have one value of a field, or a number in one bin.
struct Group {
    /// As stored; empty for a bin, and for the records that lack the field.
    std::string value;
    QString label;
    /// Matches exactly these records.
    QString query;
    Count count = 0;
    /// How many of them are also in the marked selection.
    Count marked = 0;
};

/// The `most` largest groups. A record with a list is in the group of each item.
std::vector<Group> countGroups(const SnapshotPtr& snapshot, const Field& field, const Selection& selection,
                               const Selection* marked, std::size_t most, const Progress& progress);

/// Whether its values repeat enough for groups to mean anything.
bool canGroupBy(const Codebook& codebook, const Field& field);

} // namespace tiebreak

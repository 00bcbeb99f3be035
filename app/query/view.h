#pragma once

#include "app/query/selection.h"

namespace tiebreak {

struct ViewSpec {
    QString query;
    /// The name of the field to sort by. Empty means the order of the source.
    QString sort;
    bool descending = false;

    bool operator==(const ViewSpec&) const = default;
};

/// Returns the sample that the view's query restricts it to, or null if there is none. The query must be well-formed.
const Sample* sampleIn(const Snapshot& snapshot, const ViewSpec& spec);

/// The records that a query matches, in order.
struct View {
    /// Throws UsageError.
    View(const SnapshotPtr& snapshot, const ViewSpec& spec, const Progress& progress);

    Selection selection;
    Rows rows;
};

using ViewPtr = std::shared_ptr<const View>;

} // namespace tiebreak

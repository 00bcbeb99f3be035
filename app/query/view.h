#pragma once

#include "app/query/selection.h"

namespace tiebreak {

struct ViewSpec {
    QString query;
    /// A field's name; empty for the order of the source.
    QString sort;
    bool descending = false;

    bool operator==(const ViewSpec&) const = default;
};

/// The one sample that a well-formed view is confined to; null if there is none.
const Sample* sampleIn(const Snapshot& snapshot, const ViewSpec& spec);

/// The records that a query matches, in order.
struct View {
    /// Throws UsageError.
    View(const SnapshotPtr& snapshot, const ViewSpec& spec, const Progress& progress);

    Selection selection;
    Rows rows;
};

} // namespace tiebreak

#pragma once

#include "app/base/progress.h"
#include "app/labels/snapshot.h"
#include "app/query/syntax.h"

namespace tiebreak {

struct Completions {
    struct Item {
        QString text;
        QString description;
    };

    /// The part of the query that a chosen item replaces.
    TextSpan span;
    std::vector<Item> items;
};

/// Suggests fields or values to continue `typed`, which is a query up to the cursor.
Completions completeQuery(const SnapshotPtr& snapshot, const QString& typed, const Progress& progress);

} // namespace tiebreak

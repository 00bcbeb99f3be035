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

    /// What an item replaces.
    TextSpan span;
    std::vector<Item> items;
};

/// The fields or values that could go on from `typed`, a query up to its cursor.
Completions completeQuery(const SnapshotPtr& snapshot, const QString& typed, const Progress& progress);

} // namespace tiebreak

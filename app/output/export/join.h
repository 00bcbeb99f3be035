#pragma once

#include "app/base/progress.h"
#include "app/labels/snapshot.h"

namespace tiebreak {

struct JoinCounts {
    std::size_t matched = 0;
    /// The number of records in the first source that have no match. They are written unchanged.
    std::size_t unmatched = 0;
    /// The number of records in the second source that matched nothing.
    std::size_t unused = 0;
};

QString describe(const JoinCounts& counts);

/// Writes the first source's records, with their labels, as JSON Lines. Each gains the fields that it lacks from the
/// record with the same id in the second source. PATH.codebook.json is also written if a guessed codebook would not fit
/// the result. Throws if no id matches.
JoinCounts joinSources(const Snapshot& first, const Index& second, const QString& path, const Progress& progress);

} // namespace tiebreak

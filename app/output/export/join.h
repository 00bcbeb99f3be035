#pragma once

#include "app/base/progress.h"
#include "app/labels/snapshot.h"

namespace tiebreak {

struct JoinCounts {
    std::size_t matched = 0;
    /// Records of the first source with no partner, which are written as they are.
    std::size_t unmatched = 0;
    /// Records of the second that found no place.
    std::size_t unused = 0;
};

QString describe(const JoinCounts& counts);

/// Writes the first source's records, with their labels, as JSON Lines. Each gains the fields that it lacks from
/// the second source's record with its id. Where a guess would not do, PATH.codebook.json is written too. Throws if no
/// id matches.
JoinCounts joinSources(const Snapshot& first, const Index& second, const QString& path, const Progress& progress);

} // namespace tiebreak

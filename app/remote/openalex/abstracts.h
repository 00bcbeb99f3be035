#pragma once

#include "app/base/numbers.h"
#include "app/query/selection.h"
#include "app/remote/openalex/access.h"

/// Fetches missing abstracts from OpenAlex, and stores them with the review.
namespace tiebreak {

class Review;

/// What a fetch would ask for. Making one sends nothing.
struct AbstractPlan {
    SnapshotPtr snapshot;
    /// The records that OpenAlex had nothing for before come last, so that a fetch which was stopped makes headway.
    Rows wanted;
    Count already = 0;
    /// The records that lack an abstract and have neither an OpenAlex id nor a DOI.
    Count unidentified = 0;

    /// Says what will be sent, and to whom.
    Message notice(const OpenAlexAccess& access) const;
};

AbstractPlan planAbstracts(const SnapshotPtr& snapshot, std::span<const Row> rows, const Progress& progress);

struct FetchOutcome {
    Count fetched = 0;
    Count missing = 0;
    Count already = 0;
    /// Why the fetch stopped early. It is empty if every record was asked for.
    Message failure;

    Message summary() const;
};

/// What has arrived is stored, even if the fetch then fails or is canceled. `onStored` is called after each storing.
FetchOutcome fetchAbstracts(Review& review, const AbstractPlan& plan, const OpenAlexAccess& access,
                            const Progress& progress, const std::function<void()>& onStored = {});

} // namespace tiebreak

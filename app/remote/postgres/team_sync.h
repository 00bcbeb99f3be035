#pragma once

#include "app/remote/postgres/bookmark.h"
#include "app/review/review.h"

namespace tiebreak {

/// Runs a function on the review, or throws Canceled if that has been closed. A sync never holds the review while it
/// waits for the network.
using ReviewAccess = std::function<void(const std::function<void(Review&)>&)>;

ReviewAccess accessTo(Review& review);

struct SyncOutcome {
    /// These count the events that were new to the other side.
    std::size_t sent = 0;
    std::size_t received = 0;
    std::vector<Message> notices;
};

/// What connecting to a database would do.
struct JoinPlan {
    SharedReview review;
    bool isNew = false;
    /// Says how the records differ from the team's, if they do.
    Message warning;
};

/// Without a name, it takes the review that this copy is shared as, the one with these records, or the only one, or
/// else starts one named after the source. Throws UsageError if that leaves a choice.
JoinPlan planJoining(const TeamDatabase& database, const ReviewState& state, const QString& typedName);

/// Starts the shared review or joins it, and then syncs.
SyncOutcome joinTeam(const ReviewAccess& review, const TeamDatabase& database, const TeamLink& link,
                     const Progress& progress);

/// Leaves both sides with the union of their events. It may be cut off anywhere and repeated, and its cost is that of
/// what is new.
SyncOutcome syncWithTeam(const ReviewAccess& review, const TeamDatabase& database, const TeamLink& link,
                         const Progress& progress);

} // namespace tiebreak

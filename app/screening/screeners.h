#pragma once

#include "app/labels/standing.h"
#include "app/query/view.h"
#include "app/review/transaction.h"

namespace tiebreak {

/// Who screens at each stage, and which records are theirs.

struct StageSetup {
    Stage stage = Stage::Abstract;
    std::vector<std::string> screeners;
    /// How many of them screen each record: one or two.
    unsigned perRecord = 1;
};

/// Stores the screeners of a stage. Every decision stays. Throws UsageError.
struct SetScreeners {
    StageSetup setup;

    void applyTo(Transaction& transaction) const;
};

/// Gives each work that is waiting at a stage its screeners, and takes back the records that need none any more. It
/// depends only on the ids and the names, so two copies of a review deal alike.
struct DealStages {
    static void applyTo(Transaction& transaction);
};

/// Marks the works among `records` that nobody has screened as left unread.
struct LeaveUnread {
    std::vector<RecordIdentity> records;

    /// Returns the number of works that were marked.
    Count applyTo(Transaction& transaction) const;
};

/// Clears every mark that LeaveUnread has set.
struct ResumeScreening {
    static void applyTo(Transaction& transaction);
};

/// Throws UsageError if the review has no stages.
StageSetup setupOf(const Snapshot& snapshot, Stage stage);
bool isScreeningReview(const Snapshot& snapshot);
/// The stage whose questions are asked in a view. There is none if the codebook has no stages.
std::optional<Stage> stageIn(const Snapshot& snapshot, const ViewSpec& spec);
/// The view of a screener's records. If they began reading the likeliest first, it keeps that order.
ViewSpec queueAt(const Snapshot& snapshot, Stage stage, const std::string& screener);
/// The view of a stage's conflicts, with every copy that was screened.
ViewSpec conflictsAt(const SnapshotPtr& snapshot, Stage stage);
/// The records on which the screeners differed at this stage, for correcting how they were settled.
ViewSpec settledAt(const SnapshotPtr& snapshot, Stage stage);

} // namespace tiebreak

#pragma once

#include "app/review/merge/incoming.h"
#include "app/review/transaction.h"

namespace tiebreak {

/// Adds the events of another review file as they are, so that files merged in any order give the same review.
class EventUnion {
public:
    EventUnion(Transaction& transaction, const std::string& theirReviewId);

    /// Returns false if the two files name the record, spell the rater or number the revisions differently.
    bool canJoin(Row row, const LabelSlot& ours, const IncomingLabel& theirs) const;
    /// Returns the slot as it is with these events.
    LabelSlot join(Row row, const LabelSlot& ours, const Events& theirs);
    /// Takes drafts, marks, samples and views. Returns whether any was new.
    bool adoptOtherWork(const Events& events);

private:
    bool namesOurRecord(const RecordIdentity& record, std::optional<Row> expected = {}) const;
    bool isWanted(const Event& event) const;

    Transaction& transaction_;
    Composer composer_;
    bool isCopyOfOurs_;
};

} // namespace tiebreak

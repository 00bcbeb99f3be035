#include "app/review/merge/event_union.h"

namespace tiebreak {

EventUnion::EventUnion(Transaction& transaction, const std::string& theirReviewId)
    : transaction_(transaction),
      composer_(transaction.snapshot().index->sharedCodebook(), {}),
      isCopyOfOurs_(theirReviewId == transaction.store().header().reviewId)
{
}

/// The events of a blind pack name records that lack most of their fields, and so cannot stand beside ours.
bool EventUnion::namesOurRecord(const RecordIdentity& record, std::optional<Row> expected) const
{
    const Snapshot& snapshot = transaction_.snapshot();
    const std::optional<Row> row = findRow(*snapshot.index, record);
    if (!row || row != expected.value_or(*row))
        return false;
    return isCopyOfOurs_ || std::ranges::count(snapshot.labels.at(*row).storedKeys, record.key()) > 0 ||
           identifyForStoring(*snapshot.index, *row).key() == record.key();
}

bool EventUnion::canJoin(Row row, const LabelSlot& ours, const IncomingLabel& theirs) const
{
    if (theirs.events.empty() || theirs.raterId != ours.raterId || ours.ownRevision() != ours.revision())
        return false;
    return std::ranges::all_of(theirs.events, [&](const Event& event) {
        return event.version <= theirs.revision && namesOurRecord(*event.record, row);
    });
}

LabelSlot EventUnion::join(Row row, const LabelSlot& ours, const Events& theirs)
{
    Events heads = transaction_.headsOf(row);
    std::erase_if(heads, [&](const Event& head) { return !head.isAbout(EventType::Label, ours.raterId); });
    for (const Event& event : theirs) {
        transaction_.adopt(event);
        addToHeads(heads, event);
    }
    LabelSlot joined = composer_.fromEvents(heads).slotOrEmpty(ours.raterId);
    joined.inSource = ours.inSource;
    return joined;
}

bool EventUnion::isWanted(const Event& event) const
{
    switch (event.type) {
    // These are about the other person's files, and not about the records.
    case EventType::Codebook:
    case EventType::WriteBackConsent:
    case EventType::Merge:
    case EventType::MergeSteps:
    case EventType::TeamLink:
    case EventType::Migration: return false;
    case EventType::Amendment:
    case EventType::Guide:
    case EventType::Question: return isCopyOfOurs_;
    // The sample may already have all its coders here. The merged labels then decide whether the curator joins.
    case EventType::SampleCoder:
        return event.body != coderCounts ||
               std::ranges::none_of(transaction_.snapshot().samples, [&](const Sample& one) {
                   return event.subject.starts_with(seatOf(one, {})) && one.roster.size() >= one.coders;
               });
    // A sample stays whole, even if some of its records are missing here.
    case EventType::SampleMember: return true;
    // A mark without a name belongs to whoever opens the review.
    default: return !event.record || ((isCopyOfOurs_ || !event.subject.empty()) && namesOurRecord(*event.record));
    }
}

bool EventUnion::adoptOtherWork(const Events& events)
{
    bool hasNews = false;
    for (const Event& event : events) {
        if (isWanted(event) && transaction_.adopt(event))
            hasNews = hasNews || (event.type != EventType::Seen && event.type != EventType::RulingBasis);
    }
    return hasNews;
}

} // namespace tiebreak

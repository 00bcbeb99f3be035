#pragma once

#include "app/base/progress.h"
#include "app/review/change.h"
#include "app/review/review_state.h"

namespace tiebreak {

struct NewRevision {
    std::string raterId;
    Revision revision = 0;
    /// This is empty for a removal.
    std::string entry;
    std::string_view cause;
    /// See LabelSlot::Reviewed.
    std::optional<Revision> ownRevision;
};

/// Collects the events of one command. Nothing here changes the review: it stores all of them afterwards, or none.
class Transaction {
public:
    /// `lastId` is the id of the latest event that this opening of the review has made. It is counted up.
    Transaction(ReviewState before, const ReviewStore& store, EventId& lastId, const Progress& progress);

    const ReviewState& stateBefore() const { return before_; }
    /// The labels as they were before the command.
    const Snapshot& snapshot() const { return *before_.snapshot; }
    /// The settings, with those that the command has set or adopted so far.
    const Settings& settings() const { return settings_; }
    const ReviewStore& store() const { return store_; }
    const Progress& progress() const { return progress_; }
    /// In UTC and ISO notation. All the events of a command have the same time.
    const std::string& time() const { return time_; }
    /// A short text that no other command gives, in any copy of the review.
    std::string uniqueKey();
    /// Throws Error if the source no longer has the record.
    Row rowOf(const RecordIdentity& record) const;
    /// The record's heads, with the events that the command has just added for it.
    const Events& headsOf(Row row) { return visit(row).heads; }

    /// These two do nothing if the subject has this body already. An empty body clears it.
    void set(EventType type, const std::string& subject, const std::string& body);
    void mark(Row row, EventType type, const std::string& subject, const std::string& body);
    /// Replaces every version of a rater's label that is known here. The source's entry is kept in the history.
    void revise(Row row, NewRevision revision);
    /// An older adjudication has only a hash of the answers that it rests on, which can be checked only until one
    /// changes. This stores those answers.
    void keepRulingBases(Row row);
    /// Keeps an entry that was found in the source. It becomes the current label if it is the rater's latest.
    void keepSourceEntry(Row row, const Label& label);
    /// Adds to the history only. Without a row, the event is about the review as a whole.
    void addToHistory(std::optional<Row> row, Event event);
    /// Takes back the earlier labels that the history holds already.
    void dropKnownHistory() { store_.dropKnownEarlierLabels(events_); }
    /// Takes in an event of another review file as it is. Returns false if this review has it already.
    bool adopt(const Event& event);

    /// Like adopt(), but its cost does not grow with the events that are stored. Returns how many were new.
    std::size_t receive(Events events);
    /// Makes room for about this many more.
    void expectEvents(std::size_t count) { events_.reserve(events_.size() + count + count / 8); }
    std::size_t eventCount() const { return events_.size(); }
    bool hasEvents(EventType type) const { return std::ranges::count(events_, type, &Event::type) > 0; }
    Change change() const;
    /// The key under which the events of each changed row are stored.
    const std::map<Row, RecordKey>& changedRows() const { return changedRows_; }
    Events takeEvents() { return std::move(events_); }

private:
    struct Visited {
        Row row = 0;
        std::shared_ptr<const RecordIdentity> record;
        Events heads;
    };

    Visited& visit(Row row);
    EventId nextId() { return {lastId_.origin, ++lastId_.counter}; }
    std::optional<Event> overwrite(const Events& heads, EventType type, const std::string& subject,
                                   const std::string& body);
    void addTo(Visited& visited, Event event);
    void takeAsItIs(Event event);

    ReviewState before_;
    const ReviewStore& store_;
    EventId& lastId_;
    const Progress& progress_;
    std::string time_;
    Settings settings_;
    Events settingHeads_;
    /// A command deals with one record after another, so only the latest is remembered.
    std::optional<Visited> visited_;
    std::optional<std::set<EventId>> storedIds_;
    bool hasAdoptedRecordEvents_ = false;
    std::map<Row, RecordKey> changedRows_;
    Events events_;
};

/// A command is a value that checks a request and adds its events. It may be applied again if the review file turns
/// out to have changed, so it has no effects of its own.
template <typename Type>
concept ReviewCommand = requires(const Type& command, Transaction& transaction) { command.applyTo(transaction); };

/// An entry of the source as an event. It has no record and no id yet.
Event eventFromSource(const Label& label);

} // namespace tiebreak

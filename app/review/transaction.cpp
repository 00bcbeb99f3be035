#include "app/review/transaction.h"

#include "app/base/hash.h"
#include "app/labels/entry.h"
#include "app/review/messages.h"

#include <QDateTime>

namespace tiebreak {
namespace {

Change::Aspects aspectOf(EventType type)
{
    using enum Change::Aspect;
    switch (type) {
    case EventType::Label:
    case EventType::EarlierLabel:
    case EventType::RulingBasis: return Labels;
    case EventType::Draft: return Drafts;
    case EventType::Later: return Later;
    case EventType::Sample:
    case EventType::SampleCoder:
    case EventType::SampleMember: return Samples;
    case EventType::Question: return Questions;
    case EventType::View: return Views;
    case EventType::Abstract: return Abstracts;
    case EventType::Guide: return Guide;
    case EventType::Hunt:
    case EventType::HuntTurn: return Hunts;
    case EventType::Assignment:
    case EventType::Seat: return Assignments;
    case EventType::FullText:
    case EventType::NotRetrieved:
    case EventType::LeftUnread:
    case EventType::Search:
    case EventType::SameWork:
    case EventType::SameStudy: return Screening;
    case EventType::Merge:
    case EventType::MergeSteps: return Merges;
    default: return Notes;
    }
}

} // namespace

Transaction::Transaction(ReviewState before, const ReviewStore& store, EventId& lastId, const Progress& progress)
    : before_(std::move(before)),
      store_(store),
      lastId_(lastId),
      progress_(progress),
      time_(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString()),
      settings_(*before_.settings),
      settingHeads_(store.state().headsOf(0))
{
}

std::string Transaction::uniqueKey()
{
    const EventId id = nextId();
    return toHex(mixBits(id.origin + id.counter));
}

Row Transaction::rowOf(const RecordIdentity& record) const
{
    if (const std::optional<Row> row = findRow(*snapshot().index, record))
        return *row;
    throw Error(msg::recordGone(record.id));
}

Transaction::Visited& Transaction::visit(Row row)
{
    if (!visited_ || visited_->row != row) {
        visited_ = {row, std::make_shared<const RecordIdentity>(identifyForStoring(*snapshot().index, row)),
                    headsUnder(store_.state(), snapshot().labels.at(row).storedKeys)};
    }
    return *visited_;
}

void Transaction::addTo(Visited& visited, Event event)
{
    event.record = visited.record;
    if (event.cause == cause::source || event.isHistoryOnly())
        event.takeIdFromContent();
    addToHeads(visited.heads, event);
    changedRows_.insert_or_assign(changedRows_.end(), visited.row, event.recordKey());
    events_.push_back(std::move(event));
}

/// Of two such events that do not know of each other, one simply wins, as nobody needs to be asked about a mark.
std::optional<Event> Transaction::overwrite(const Events& heads, EventType type, const std::string& subject,
                                            const std::string& body)
{
    const Event* current = winnerAmong(heads, type, subject);
    if (current ? current->body == body : body.empty())
        return std::nullopt;
    const Revision version = (current ? current->version : 0) + 1;
    const bool isPersonal = type == EventType::Draft || type == EventType::Later || type == EventType::Seen;
    return Event{.id = nextId(),
                 .type = type,
                 .subject = subject,
                 .version = version,
                 .replaces = {version},
                 .author = std::string(isPersonal ? personIn(subject) : ""),
                 .time = time_,
                 .body = body};
}

void Transaction::set(EventType type, const std::string& subject, const std::string& body)
{
    if (std::optional<Event> event = overwrite(settingHeads_, type, subject, body)) {
        addToHeads(settingHeads_, *event);
        settings_.set(type, subject, body);
        events_.push_back(std::move(*event));
    }
}

void Transaction::mark(Row row, EventType type, const std::string& subject, const std::string& body)
{
    Visited& visited = visit(row);
    if (std::optional<Event> event = overwrite(visited.heads, type, subject, body))
        addTo(visited, std::move(*event));
}

void Transaction::revise(Row row, NewRevision revision)
{
    const RecordLabels& labels = snapshot().labels.at(row);
    if (const LabelSlot* slot = labels.findSlot(revision.raterId);
        slot && slot->inSource && (!slot->reviewed || !isSameLabel(slot->inSource, slot->reviewed->label)))
        keepSourceEntry(row, *slot->inSource);
    keepRulingBases(row);

    Visited& visited = visit(row);
    Event event{.id = nextId(),
                .subject = std::move(revision.raterId),
                .version = revision.revision,
                .ownRevision = revision.ownRevision,
                .cause = std::string(revision.cause),
                .time = time_,
                .body = std::move(revision.entry)};
    event.author = personIn(event.subject);
    if (revision.cause == cause::merge)
        event.replaces.below = event.version;
    for (const Event& head : visited.heads) {
        if (!head.isAbout(EventType::Label, event.subject))
            continue;
        event.descendFrom(head);
        // An entry from a file stands for an event of some other review, which is replaced with it.
        if (head.cause == cause::source || head.cause == cause::merge)
            event.replaces.below = std::max(event.replaces.below, head.version + 1);
    }
    addTo(visited, std::move(event));
}

void Transaction::keepRulingBases(Row row)
{
    for (const auto& [key, answers] : snapshot().labels.at(row).rulingBases) {
        if (!winnerAmong(headsOf(row), EventType::RulingBasis, key))
            mark(row, EventType::RulingBasis, key, coderAnswersToJson(snapshot().codebook(), answers));
    }
}

void Transaction::keepSourceEntry(Row row, const Label& label)
{
    Visited& visited = visit(row);
    Event event = eventFromSource(label);
    if (const Event* current = winnerAmong(visited.heads, EventType::Label, label.raterId);
        current && current->version >= label.revision)
        event.type = EventType::EarlierLabel;
    addTo(visited, std::move(event));
}

void Transaction::addToHistory(std::optional<Row> row, Event event)
{
    event.time = time_;
    if (row) {
        addTo(visit(*row), std::move(event));
    } else {
        event.id = nextId();
        events_.push_back(std::move(event));
    }
}

bool Transaction::adopt(const Event& event)
{
    if (!storedIds_) {
        storedIds_.emplace();
        for (const Event& stored : store_.allEvents())
            storedIds_->insert(stored.id);
    }
    if (!storedIds_->insert(event.id).second)
        return false;
    hasAdoptedRecordEvents_ = hasAdoptedRecordEvents_ || event.record;
    takeAsItIs(event);
    return true;
}

std::size_t Transaction::receive(Events events)
{
    // Past this many, it is quicker to place all records anew than to look for each.
    constexpr std::size_t mostPlacedOneByOne = 2000;
    store_.dropKnown(events);
    for (Event& event : events) {
        if (event.record && !hasAdoptedRecordEvents_) {
            const auto row =
                events.size() > mostPlacedOneByOne ? std::nullopt : findRow(*snapshot().index, *event.record);
            hasAdoptedRecordEvents_ =
                !row || changedRows_.try_emplace(*row, event.recordKey()).first->second != event.recordKey();
        }
        takeAsItIs(std::move(event));
    }
    return events.size();
}

void Transaction::takeAsItIs(Event event)
{
    if (!event.record && !event.isHistoryOnly()) {
        addToHeads(settingHeads_, event);
        settings_.set(event.type, event.subject, winnerAmong(settingHeads_, event.type, event.subject)->body);
    }
    events_.push_back(std::move(event));
}

Change Transaction::change() const
{
    Change change;
    for (const Event& event : events_)
        change.aspects |= aspectOf(event.type);
    for (const auto& [row, key] : changedRows_)
        change.rows->push_back(row);
    if (hasAdoptedRecordEvents_ || hasEvents(EventType::Sample) || hasEvents(EventType::Question) ||
        hasEvents(EventType::Assignment))
        change.rows.reset();
    return change;
}

Event eventFromSource(const Label& label)
{
    return {.subject = label.raterId,
            .version = label.revision,
            .replaces = {label.revision},
            .cause = std::string(cause::source),
            .author = std::string(personIn(label.raterId)),
            .time = label.labeledAt,
            .body = label.stored()};
}

} // namespace tiebreak

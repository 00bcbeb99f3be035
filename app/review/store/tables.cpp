#include "app/review/store/tables.h"

#include "app/base/hash.h"
#include "app/review/store/blob.h"

namespace tiebreak::tables {
namespace {

constexpr const char* schema = R"(
CREATE TABLE header (review_id TEXT NOT NULL, source TEXT NOT NULL, stamp INTEGER NOT NULL,
  last_sequence INTEGER NOT NULL, written_through INTEGER NOT NULL, absorbed BLOB NOT NULL,
  digest_rules INTEGER NOT NULL, state_checksum INTEGER NOT NULL, seal INTEGER NOT NULL);
CREATE TABLE state (page INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, summaries BLOB NOT NULL, heads BLOB NOT NULL);
CREATE TABLE events (sequence INTEGER PRIMARY KEY, origin INTEGER NOT NULL, counter INTEGER NOT NULL,
  type INTEGER NOT NULL, subject TEXT NOT NULL, version INTEGER NOT NULL, own_revision INTEGER,
  replaces_below INTEGER NOT NULL, replaces BLOB NOT NULL, cause TEXT NOT NULL, author TEXT NOT NULL,
  time TEXT NOT NULL, body TEXT NOT NULL, checksum INTEGER NOT NULL, record_key INTEGER NOT NULL,
  record_id TEXT NOT NULL, doi TEXT NOT NULL, title TEXT NOT NULL, content_hash INTEGER NOT NULL,
  occurrence INTEGER NOT NULL, occurrences INTEGER NOT NULL, text_hash INTEGER NOT NULL, year INTEGER NOT NULL,
  file_hash INTEGER NOT NULL, UNIQUE (origin, counter));
CREATE TRIGGER events_stay BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'events are only added'); END;
CREATE TRIGGER events_hold BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'events are only added'); END;
)";

/// Reads the columns of a row from left to right.
class Columns {
public:
    explicit Columns(const Statement& row) : row_(row) {}

    std::uint64_t word() { return row_.word(next_++); }
    std::int64_t number() { return row_.number(next_++); }
    std::uint32_t small() { return static_cast<std::uint32_t>(number()); }
    std::string text() { return std::string(row_.bytes(next_++)); }
    std::optional<std::int64_t> numberOrNull()
    {
        const int column = next_++;
        return row_.isNull(column) ? std::nullopt : std::optional(row_.number(column));
    }

private:
    const Statement& row_;
    int next_ = 0;
};

std::optional<Event> intactEventIn(const Statement& row)
{
    Columns in(row);
    Event event;
    event.sequence = in.word();
    event.id = {in.word(), in.word()};
    event.type = static_cast<EventType>(in.number());
    event.subject = in.text();
    event.version = in.number();
    event.ownRevision = in.numberOrNull();
    event.replaces.below = in.number();
    const std::string replaces = in.text();
    for (BlobReader ids(replaces); !ids.atEnd();)
        event.replaces.through.push_back({ids.word(), ids.word()});
    event.cause = in.text();
    event.author = in.text();
    event.time = in.text();
    event.body = in.text();
    const std::uint64_t checksum = in.word();
    if (in.word() != 0) {
        event.record = std::make_shared<const RecordIdentity>(RecordIdentity{
            in.text(), in.text(), in.text(), in.word(), in.small(), in.small(), in.word(), in.small(), in.word()});
    }
    return checksumOf(event) == checksum ? std::optional(std::move(event)) : std::nullopt;
}

std::shared_ptr<const StatePage> intactPageIn(const Statement& row)
{
    auto page = std::make_shared<const StatePage>(std::string(row.bytes(2)), std::string(row.bytes(3)));
    return row.word(0) <= CurrentState::recordPageCount && row.word(1) == page->checksum() ? page : nullptr;
}

std::string packAbsorbed(const FileHeader& header)
{
    std::string bytes;
    for (const std::uint64_t stamp : header.absorbed)
        BlobWriter(bytes).word(stamp);
    return bytes;
}

std::uint64_t sealOf(const FileHeader& header, std::uint64_t stateChecksum)
{
    std::string bytes = packAbsorbed(header);
    BlobWriter out(bytes);
    out.text(header.reviewId);
    out.text(header.source);
    for (const std::uint64_t word : {header.stamp, header.lastSequence, header.writtenThrough, stateChecksum})
        out.word(word);
    return hashBytes(bytes);
}

/// Returns what the events that were new to the file add to its stamp.
std::uint64_t insert(const Database& database, std::span<const Event> events)
{
    Statement add(database, "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
                            " ?, ?, ?) ON CONFLICT (origin, counter) DO NOTHING");
    const RecordIdentity noRecord;
    std::uint64_t stamp = 0;
    for (const Event& event : events) {
        const RecordIdentity& record = event.record ? *event.record : noRecord;
        std::string replaces;
        for (const EventId id : event.replaces.through) {
            BlobWriter(replaces).word(id.origin);
            BlobWriter(replaces).word(id.counter);
        }
        add.with(event.sequence, event.id.origin, event.id.counter, static_cast<int>(event.type), event.subject,
                 event.version, event.ownRevision, event.replaces.below, Statement::Blob{replaces}, event.cause,
                 event.author, event.time, event.body, checksumOf(event), event.recordKey(), record.id, record.doi,
                 record.title, record.contentHash, record.occurrence, record.occurrences, record.textHash, record.year,
                 record.fileHash)
            .step();
        stamp += database.changes() > 0 ? stampOf(event) : 0;
    }
    return stamp;
}

void salvageRows(const Database& database, const std::string& sql, const std::function<void(const Statement&)>& take)
{
    try {
        for (Statement row(database, sql); row.step();)
            take(row);
    } catch (const DamagedFile&) {
        // The rows before the damage have been taken, and no more can be had this way.
        return;
    }
}

} // namespace

void create(const Database& database)
{
    database.run(("PRAGMA application_id = " + std::to_string(applicationId)).c_str());
    database.run(("PRAGMA user_version = " + std::to_string(FileHeader::currentFormat)).c_str());
    database.run(schema);
}

void createIndex(const Database& database)
{
    database.run("CREATE INDEX events_by_record ON events (record_key)");
}

FileHeader readHeader(const Database& database)
{
    Statement row(database, "SELECT review_id, source, stamp, last_sequence, written_through, absorbed, state_checksum,"
                            " seal FROM header");
    if (!row.step())
        database.failAsAltered();
    Columns in(row);
    FileHeader header{FileHeader::currentFormat, in.text(), in.text(), in.word(), in.word(), in.word()};
    const std::string absorbed = in.text();
    for (BlobReader stamps(absorbed); !stamps.atEnd();)
        header.absorbed.insert(stamps.word());
    header.seal = sealOf(header, in.word());
    if (header.seal != in.word())
        database.failAsAltered();
    return header;
}

CurrentState readState(const Database& database)
{
    CurrentState state{.digestRules = static_cast<std::uint64_t>(database.number("SELECT digest_rules FROM header"))};
    for (Statement row(database, "SELECT * FROM state"); row.step();) {
        if (auto page = intactPageIn(row))
            state.pages.at(row.word(0)) = std::move(page);
    }
    if (state.checksum() != static_cast<std::uint64_t>(database.number("SELECT state_checksum FROM header")))
        database.failAsAltered();
    return state;
}

void forEachEvent(const Database& database, const std::string& condition, std::optional<std::int64_t> value,
                  const std::function<void(Event&&)>& take)
{
    Statement row(database, "SELECT * FROM events WHERE " + condition);
    if (value)
        row.with(*value);
    while (row.step()) {
        std::optional<Event> event = intactEventIn(row);
        if (!event)
            database.failAsAltered();
        take(std::move(*event));
    }
}

Events readEvents(const Database& database, const std::string& condition, std::optional<std::int64_t> value)
{
    Events events;
    forEachEvent(database, condition, value, [&](Event&& event) { events.push_back(std::move(event)); });
    return events;
}

std::uint64_t stampOf(const Event& event)
{
    return mixBits(mixBits(event.id.origin) + event.id.counter);
}

void salvage(const Database& database, Events& events)
{
    // Reading from both ends reaches the rows on each side of a damaged page.
    for (const char* order : {"ASC", "DESC"}) {
        salvageRows(database, std::string("SELECT * FROM events ORDER BY sequence ") + order,
                    [&](const Statement& row) {
                        if (std::optional<Event> event = intactEventIn(row))
                            events.push_back(std::move(*event));
                    });
    }
    CurrentState state;
    for (std::size_t number = 0; number < state.pages.size(); ++number) {
        salvageRows(database, "SELECT * FROM state WHERE page = " + std::to_string(number),
                    [&](const Statement& row) { state.pages.at(number) = intactPageIn(row); });
    }
    std::ranges::move(state.allHeads(), std::back_inserter(events));
}

FileHeader write(const Database& database, FileHeader header, std::span<const Event> events, const CurrentState& state,
                 const CurrentState& before)
{
    header.stamp += insert(database, events);
    Statement setPage(database, "REPLACE INTO state VALUES (?, ?, ?, ?)");
    for (std::size_t number = 0; number < state.pages.size(); ++number) {
        if (const auto& page = state.pages.at(number); page != before.pages.at(number)) {
            setPage
                .with(number, page->checksum(), Statement::Blob{page->summaryBytes()},
                      Statement::Blob{page->packedHeads()})
                .step();
        }
    }
    header.seal = sealOf(header, state.checksum());
    const std::string absorbed = packAbsorbed(header);
    database.run("DELETE FROM header");
    Statement(database, "INSERT INTO header VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .with(header.reviewId, header.source, header.stamp, header.lastSequence, header.writtenThrough,
              Statement::Blob{absorbed}, state.digestRules, state.checksum(), header.seal)
        .step();
    return header;
}

} // namespace tiebreak::tables

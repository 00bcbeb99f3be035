#include "app/review/store/review_file.h"

#include "app/base/platform.h"
#include "app/review/store/format1.h"
#include "app/review/store/messages.h"
#include "app/review/store/places.h"
#include "app/review/store/tables.h"

#include <QFileInfo>

namespace tiebreak {
namespace {

/// Call this within a transaction, so that nobody changes the file between the check and its use.
int checkedFormat(const Database& database, const QString& path)
{
    const std::int64_t applicationId = database.number("PRAGMA application_id");
    const qint64 size = QFileInfo(path).size();
    if (size == 0)
        throw DamagedFile(msg::reviewFileEmpty(path));
    if (applicationId != tables::applicationId)
        throw DamagedFile(msg::notAReviewFile(path));
    const std::int64_t format = database.number("PRAGMA user_version");
    if (format > FileHeader::currentFormat)
        throw Error(msg::reviewFileTooNew(path));
    if (size % database.number("PRAGMA page_size") != 0)
        throw DamagedFile(msg::reviewFileCutShort(path));
    return static_cast<int>(format);
}

/// An open review file whose format has been checked.
struct OpenedForReading {
    explicit OpenedForReading(const QString& path) : database(path)
    {
        database.run("BEGIN");
        isOld = checkedFormat(database, path) < FileHeader::currentFormat;
    }

    Database database;
    bool isOld = false;
};

/// Hands each event to `take`, in order, and checks that none is missing or altered.
FileHeader checkLog(const Database& database, const std::function<void(Event&&)>& take)
{
    FileHeader header = tables::readHeader(database);
    std::uint64_t stamp = 0;
    tables::forEachEvent(database, "1 ORDER BY sequence", {}, [&](Event&& event) {
        stamp += tables::stampOf(event);
        take(std::move(event));
    });
    if (stamp != header.stamp)
        database.failAsAltered();
    return header;
}

} // namespace

FileReplaced::FileReplaced(const QString& path) : Error(msg::reviewFileReplaced(path)) {}

bool ReviewFile::exists() const
{
    return QFileInfo::exists(path_);
}

FileHeader ReviewFile::readHeader() const
{
    const OpenedForReading file(path_);
    return file.isOld ? format1::readHeader(file.database) : tables::readHeader(file.database);
}

std::pair<FileHeader, std::optional<CurrentState>> ReviewFile::readState() const
{
    const OpenedForReading file(path_);
    if (file.isOld)
        return {format1::readHeader(file.database), std::nullopt};
    return {tables::readHeader(file.database), tables::readState(file.database)};
}

EventLog ReviewFile::readLog() const
{
    const OpenedForReading file(path_);
    if (file.isOld)
        return format1::readLog(file.database, false);
    EventLog log;
    log.header = checkLog(file.database, [&](Event&& event) { log.events.push_back(std::move(event)); });
    return log;
}

EventLog ReviewFile::salvage() const
{
    EventLog log;
    try {
        const Database database(path_);
        // This lets SQLite read a file that is shorter than its header says, or whose schema is partly damaged.
        database.run("PRAGMA writable_schema = ON");
        if (database.number("SELECT 1 FROM sqlite_master WHERE name = 'marks'") != 0)
            return format1::readLog(database, true);
        tables::salvage(database, log.events);
        log.header = tables::readHeader(database);
    } catch (const DamagedFile&) {
        log.header = {};
    }
    return log;
}

Events ReviewFile::readSettings() const
{
    const OpenedForReading file(path_);
    return file.isOld ? format1::readSettings(file.database) : tables::readState(file.database).headsOf(0);
}

Events ReviewFile::eventsOf(std::span<const RecordKey> records) const
{
    const OpenedForReading file(path_);
    if (file.isOld)
        throw FileReplaced(path_);
    Events events;
    for (const RecordKey key : records) {
        std::ranges::move(tables::readEvents(file.database, "record_key = ?", static_cast<std::int64_t>(key)),
                          std::back_inserter(events));
    }
    std::ranges::sort(events, {}, &Event::sequence);
    return events;
}

Events ReviewFile::eventsAfter(std::uint64_t sequence, std::uint64_t seal) const
{
    const OpenedForReading file(path_);
    if (file.isOld || tables::readHeader(file.database).seal != seal)
        throw FileReplaced(path_);
    return tables::readEvents(file.database, "sequence > ? ORDER BY sequence", static_cast<std::int64_t>(sequence));
}

void ReviewFile::dropKnown(Events& events, std::uint64_t seal) const
{
    const OpenedForReading file(path_);
    if (file.isOld || tables::readHeader(file.database).seal != seal)
        throw FileReplaced(path_);
    Statement lookUp(file.database, "SELECT 1 FROM events WHERE origin = ? AND counter = ?");
    std::erase_if(events, [&](const Event& event) { return lookUp.with(event.id.origin, event.id.counter).step(); });
}

std::vector<RecordIdentity> ReviewFile::latestRecords(int most) const
{
    const OpenedForReading file(path_);
    if (file.isOld)
        return format1::latestRecords(file.database, most);
    std::set<RecordIdentity> records;
    for (const Event& event :
         tables::readEvents(file.database, "+record_key != 0 ORDER BY sequence DESC LIMIT ?", most))
        records.insert(*event.record);
    return {records.begin(), records.end()};
}

FileHeader ReviewFile::append(const Addition& addition) const
{
    if (!exists())
        throw FileReplaced(path_);
    const Database database(path_);
    database.run("PRAGMA synchronous = EXTRA; PRAGMA cache_size = -65536; BEGIN IMMEDIATE");
    if (checkedFormat(database, path_) != FileHeader::currentFormat ||
        tables::readHeader(database).seal != addition.sealBefore)
        throw FileReplaced(path_);
    FileHeader header = tables::write(database, addition.header, addition.events, addition.state, addition.stateBefore);
    database.run("COMMIT");
    return header;
}

FileHeader ReviewFile::replace(FileHeader header, std::span<const Event> events, const CurrentState& state,
                               const QString& permissionsOf) const
{
    header.format = FileHeader::currentFormat;
    header.stamp = 0;
    header.declinedFor.clear();
    replaceWith(permissionsOf, [&](const Database& database) {
        database.run("BEGIN");
        tables::create(database);
        header = tables::write(database, header, events, state, {});
        tables::createIndex(database);
        database.run("COMMIT");
    });
    return header;
}

void ReviewFile::replaceWithCopyOf(const ReviewFile& original, bool checksEveryEvent) const
{
    replaceWith({}, [&](const Database& database) {
        database.copyFrom(OpenedForReading(original.path()).database);
        tables::readState(database);
        if (checksEveryEvent)
            checkLog(database, [](Event&&) {});
    });
}

void ReviewFile::replaceWith(const QString& permissionsOf, const std::function<void(const Database&)>& fill) const
{
    // The file is built under another name, so that a crash never leaves a review file that looks damaged.
    const QString unfinished = path_ + "-new";
    clearUnfinished();
    try {
        createEmptyFile(unfinished, permissionsOf);
        {
            const Database database(unfinished, path_);
            database.run("PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = EXTRA");
            fill(database);
        }
        // SQLite would apply the old file's journal to the new file.
        if (QFile journal(path_ + "-journal"); journal.exists() && !journal.remove())
            throw WriteError(journal.fileName(), journal.errorString());
        platform::replaceFile(unfinished, path_);
    } catch (const Error&) {
        clearUnfinished();
        throw;
    }
    platform::syncFolder(QFileInfo(path_).path());
}

void ReviewFile::clearUnfinished() const
{
    for (const QString& leftover : {path_ + "-new", path_ + "-new-journal"}) {
        if (QFileInfo::exists(leftover))
            QFile::remove(leftover);
    }
}

} // namespace tiebreak

#include "app/review/store/review_file.h"

#include "app/base/hash.h"
#include "app/base/platform.h"
#include "app/base/tr.h"
#include "app/review/store/checksums.h"
#include "app/review/store/database.h"

#include <QFileInfo>

namespace tiebreak {
namespace {

constexpr int formatVersion = 1;
constexpr int applicationId = 0x54696542; // "TieB"

constexpr std::array schema{
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE records (key INTEGER PRIMARY KEY, id TEXT NOT NULL, doi TEXT NOT NULL, title TEXT NOT NULL,"
    " content_hash TEXT NOT NULL, occurrence INTEGER NOT NULL, occurrences INTEGER NOT NULL)",
    "CREATE INDEX records_by_id ON records (id)",
    "CREATE TABLE events (sequence INTEGER PRIMARY KEY, record INTEGER NOT NULL REFERENCES records,"
    " model TEXT NOT NULL, revision INTEGER NOT NULL, cause TEXT NOT NULL, time TEXT NOT NULL, entry TEXT NOT NULL)",
    "CREATE INDEX events_by_record ON events (record)",
    "CREATE TRIGGER events_stay BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'events are only added'); END",
    "CREATE TRIGGER events_hold BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'events are only added'); END",
    "CREATE TABLE marks (sequence INTEGER PRIMARY KEY AUTOINCREMENT, record INTEGER NOT NULL REFERENCES records,"
    " kind TEXT NOT NULL, owner TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (record, kind, owner))"};

constexpr int identityColumns = 6;

QString selectWithRecord(const QString& columns, const QString& table, const QString& condition = "1")
{
    return QString("SELECT id, doi, title, content_hash, occurrence, occurrences, %1 FROM %2"
                   " JOIN records ON key = record WHERE %3 ORDER BY sequence")
        .arg(columns, table, condition);
}

QVariant bound(const std::string& text)
{
    // A null QString would be stored as NULL.
    return text.empty() ? QString("") : QString::fromStdString(text);
}

std::string textAt(const QSqlQuery& query, int column)
{
    return query.value(column).toString().toStdString();
}

RecordIdentity identityIn(const QSqlQuery& query)
{
    return {textAt(query, 0),        textAt(query, 1),
            textAt(query, 2),        query.value(3).toString().toULongLong(nullptr, 16),
            query.value(4).toUInt(), query.value(5).toUInt()};
}

void checkFormat(const Database& database, const QString& path)
{
    const qint64 size = QFileInfo(path).size();
    if (size == 0)
        throw DamagedFile(Tr::tr("The review file %1 is damaged: it is empty.").arg(path));
    if (database.run("PRAGMA application_id").toInt() != applicationId)
        throw DamagedFile(Tr::tr("%1 is not a review file.").arg(path));
    if (database.run("PRAGMA user_version").toInt() > formatVersion)
        throw Error(Tr::tr("The review file %1 was made by a newer Tiebreak. Update Tiebreak to open it.").arg(path));
    if (QFileInfo(path).size() % database.run("PRAGMA page_size").toLongLong() != 0)
        throw DamagedFile(Tr::tr("The review file %1 is damaged: it is cut short.").arg(path));
}

void readSettingsInto(const Database& database, ReviewContents& contents)
{
    QSqlQuery query = database.prepare("SELECT key, value FROM settings");
    for (database.run(query); database.next(query);)
        contents.settings[textAt(query, 0)] = textAt(query, 1);
}

std::vector<LabelEvent> readEvents(const Database& database, const QString& condition, const QVariantList& values)
{
    std::vector<LabelEvent> events;
    QSqlQuery query = database.prepare(selectWithRecord("model, revision, cause, time, entry", "events", condition));
    for (database.run(query, values); database.next(query);) {
        events.push_back({identityIn(query), textAt(query, identityColumns),
                          query.value(identityColumns + 1).toLongLong(), textAt(query, identityColumns + 2),
                          textAt(query, identityColumns + 3), textAt(query, identityColumns + 4)});
    }
    return events;
}

void insert(const Database& database, const ReviewContents& contents)
{
    QSqlQuery findRecord = database.prepare("SELECT key FROM records WHERE id = ? AND doi = ? AND title = ?"
                                            " AND content_hash = ? AND occurrence = ? AND occurrences = ?");
    QSqlQuery addRecord = database.prepare("INSERT INTO records VALUES (NULL, ?, ?, ?, ?, ?, ?)");
    const auto keyOf = [&](const RecordIdentity& record) {
        const QVariantList values{bound(record.id),    bound(record.doi),
                                  bound(record.title), bound(toHex(record.contentHash)),
                                  record.occurrence,   record.occurrences};
        database.run(findRecord, values);
        if (database.next(findRecord))
            return findRecord.value(0);
        database.run(addRecord, values);
        return addRecord.lastInsertId();
    };

    QSqlQuery findEvent =
        database.prepare("SELECT 1 FROM events WHERE record = ? AND model = ? AND revision = ? AND entry = ?");
    QSqlQuery addEvent =
        database.prepare("INSERT INTO events (record, model, revision, entry, cause, time) VALUES (?, ?, ?, ?, ?, ?)");
    for (const LabelEvent& event : contents.events) {
        QVariantList values{keyOf(event.record), bound(event.raterId), qlonglong{event.revision}, bound(event.entry)};
        database.run(findEvent, values);
        if (!database.next(findEvent))
            database.run(addEvent, values << bound(event.cause) << bound(event.time));
    }
    QSqlQuery setMark = database.prepare("REPLACE INTO marks VALUES (NULL, ?, ?, ?, ?)");
    for (const Mark& mark : contents.marks)
        database.run(setMark, {keyOf(mark.record), bound(mark.kind), bound(mark.owner), bound(mark.value)});
    QSqlQuery setSetting = database.prepare("REPLACE INTO settings VALUES (?, ?)");
    for (const auto& [key, value] : contents.settings)
        database.run(setSetting, {bound(key), bound(value)});
}

ReviewContents readAll(const Database& database)
{
    ReviewContents contents{.events = readEvents(database, "1", {})};
    readSettingsInto(database, contents);
    QSqlQuery query = database.prepare(selectWithRecord("kind, owner, value", "marks"));
    for (database.run(query); database.next(query);) {
        contents.marks.push_back({identityIn(query), textAt(query, identityColumns), textAt(query, identityColumns + 1),
                                  textAt(query, identityColumns + 2)});
    }
    return contents;
}

struct Checksums {
    qlonglong lastEvent = 0;
    std::uint64_t events = 0;
    std::uint64_t settings = 0;
};

std::optional<Checksums> readChecksums(const Database& database)
{
    if (database.run("SELECT 1 FROM sqlite_master WHERE name = 'checksums'").isNull())
        return std::nullopt;
    QSqlQuery query = database.prepare("SELECT last_event, events, settings FROM checksums");
    database.run(query);
    if (!database.next(query))
        return Checksums();
    return Checksums{query.value(0).toLongLong(), query.value(1).toString().toULongLong(nullptr, 16),
                     query.value(2).toString().toULongLong(nullptr, 16)};
}

/// From the rows as they are read back, since SQLite respells a few characters.
void updateChecksums(const Database& database)
{
    const Checksums before = readChecksums(database).value_or(Checksums());
    ReviewContents added{.events = readEvents(database, "sequence > ?", {before.lastEvent})};
    readSettingsInto(database, added);
    database.run("CREATE TABLE IF NOT EXISTS checksums (last_event INTEGER NOT NULL, events TEXT NOT NULL, settings "
                 "TEXT NOT NULL)");
    QSqlQuery update = database.prepare("REPLACE INTO checksums (rowid, last_event, events, settings)"
                                        " VALUES (1, (SELECT coalesce(max(sequence), 0) FROM events), ?, ?)");
    database.run(update,
                 {bound(toHex(before.events + checksumOf(added.events))), bound(toHex(checksumOf(added.settings)))});
}

void write(const QString& path, const ReviewContents& contents, bool isNew)
{
    const Database database(path);
    if (!isNew)
        checkFormat(database, path);
    database.run("PRAGMA synchronous = EXTRA");
    database.run("PRAGMA cache_size = -65536");
    database.run("BEGIN IMMEDIATE");
    if (isNew) {
        database.run(QString("PRAGMA application_id = %1").arg(applicationId));
        database.run(QString("PRAGMA user_version = %1").arg(formatVersion));
        for (const char* statement : schema)
            database.run(QString::fromLatin1(statement));
    }
    insert(database, contents);
    updateChecksums(database);
    database.run("COMMIT");
}

} // namespace

bool ReviewFile::exists() const
{
    return QFileInfo::exists(path_);
}

ReviewContents ReviewFile::read() const
{
    const Database database(path_);
    database.run("BEGIN");
    checkFormat(database, path_);
    if (database.run("PRAGMA quick_check(1)").toString() == "ok") {
        ReviewContents contents = readAll(database);
        const std::optional<Checksums> stored = readChecksums(database);
        if (!stored ||
            (stored->events == checksumOf(contents.events) && stored->settings == checksumOf(contents.settings)))
            return contents;
    }
    throw DamagedFile(Tr::tr("The review file %1 is damaged: it is not as it was written.").arg(path_));
}

ReviewContents ReviewFile::salvage() const
{
    try {
        const Database database(path_);
        checkFormat(database, path_);
        return readAll(database);
    } catch (const Error&) {
        return {};
    }
}

ReviewContents ReviewFile::readSettings() const
{
    const Database database(path_);
    checkFormat(database, path_);
    ReviewContents contents;
    readSettingsInto(database, contents);
    return contents;
}

std::vector<LabelEvent> ReviewFile::eventsOf(const RecordIdentity& record) const
{
    const Database database(path_);
    return readEvents(
        database,
        "key IN (SELECT key FROM records WHERE id = ? OR id GLOB '~*' AND (doi = NULLIF(?, '') OR title = ?))",
        {bound(record.id), bound(record.doi), bound(record.title)});
}

std::vector<RecordIdentity> ReviewFile::latestRecords(int most) const
{
    const Database database(path_);
    std::vector<RecordIdentity> records;
    QSqlQuery query = database.prepare(
        "SELECT id, doi, title, content_hash, occurrence, occurrences FROM records ORDER BY key DESC LIMIT ?");
    for (database.run(query, {most}); database.next(query);)
        records.push_back(identityIn(query));
    return records;
}

void ReviewFile::add(const ReviewContents& contents) const
{
    if (exists()) {
        write(path_, contents, false);
        return;
    }
    // Built under another name, so that a crash never leaves a review file that looks damaged.
    const QString unfinished = path_ + "-new";
    for (const QString& leftover : {unfinished, unfinished + "-journal", path_ + "-journal"})
        QFile::remove(leftover);
    try {
        write(unfinished, contents, true);
        platform::replaceFile(unfinished, path_);
    } catch (const Error&) {
        QFile::remove(unfinished);
        throw;
    }
    platform::syncFolder(QFileInfo(path_).path());
}

} // namespace tiebreak

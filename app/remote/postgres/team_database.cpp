#include "app/remote/postgres/team_database.h"

#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/remote/postgres/messages.h"
#include "app/review/store/blob.h"

namespace tiebreak {
namespace {

constexpr int eventsInPage = 50000;

constexpr const char* creation = R"(DO $$ BEGIN
PERFORM pg_advisory_xact_lock(hashtext('tiebreak'));
IF to_regnamespace('tiebreak') IS NULL THEN CREATE SCHEMA tiebreak; END IF;
IF to_regclass('tiebreak.format') IS NULL THEN
    CREATE TABLE tiebreak.format (version integer NOT NULL);
    INSERT INTO tiebreak.format VALUES (1);
    CREATE TABLE tiebreak.reviews (id text PRIMARY KEY, name text NOT NULL UNIQUE, description text NOT NULL,
        last_serial bigint NOT NULL DEFAULT 0);
    CREATE TABLE tiebreak.events (review text NOT NULL REFERENCES tiebreak.reviews, serial bigint NOT NULL,
        batch bigint NOT NULL, origin bigint NOT NULL, counter bigint NOT NULL, content bytea NOT NULL,
        sent_by name NOT NULL DEFAULT session_user, sent_at timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (review, serial), UNIQUE (review, origin, counter));
END IF;
IF to_regrole('tiebreak_team') IS NOT NULL AND has_table_privilege('tiebreak.events', 'SELECT WITH GRANT OPTION') THEN
    GRANT USAGE ON SCHEMA tiebreak TO tiebreak_team;
    GRANT SELECT ON tiebreak.format, tiebreak.reviews, tiebreak.events TO tiebreak_team;
    GRANT INSERT (id, name, description), UPDATE (last_serial) ON tiebreak.reviews TO tiebreak_team;
    GRANT INSERT (review, serial, batch, origin, counter, content) ON tiebreak.events TO tiebreak_team;
END IF;
END $$)";

/// A sequence would not do for the serial numbers: a later number can be committed first, and a reader who has seen it
/// would pass over the earlier one for good. Updating the review's row makes senders commit in the order of theirs.
constexpr const char* sending = R"(WITH
taken AS (UPDATE tiebreak.reviews SET last_serial = last_serial + %1 WHERE id = %4 RETURNING id, last_serial),
added AS (INSERT INTO tiebreak.events (review, serial, batch, origin, counter, content)
    SELECT id, last_serial - %1 + place, %2, split_part(line, ' ', 1)::bigint, split_part(line, ' ', 2)::bigint,
        decode(split_part(line, ' ', 3), 'base64')
    FROM taken, unnest(string_to_array('%3', ',')) WITH ORDINALITY AS sent (line, place)
    ON CONFLICT (review, origin, counter) DO NOTHING RETURNING 1)
SELECT (SELECT count(*) FROM added) FROM taken)";

constexpr const char* fetching = R"(SELECT serial, batch, CASE WHEN serial > %1 AND batch <> %2 THEN content END
FROM tiebreak.events WHERE review = %4 AND serial >= %1 ORDER BY serial LIMIT %3)";

QByteArray packed(const Event& event)
{
    std::string bytes;
    BlobWriter out(bytes);
    out.word(checksumOf(event));
    out.event(event);
    if (event.record)
        out.record(*event.record);
    return QByteArray::fromStdString(bytes);
}

std::optional<Event> unpacked(const QByteArray& bytes)
{
    BlobReader in({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    if (const std::uint64_t checksum = in.word(); checksum != hashBytes(in.rest()))
        return std::nullopt;
    Event event = in.event();
    if (!in.atEnd())
        event.record = std::make_shared<const RecordIdentity>(in.record());
    return event;
}

} // namespace

bool TeamDatabase::hasTables() const
{
    if (connection_.run("SELECT 1 WHERE to_regclass('tiebreak.format') IS NOT NULL").empty())
        return false;
    const int version = connection_.run("SELECT max(version) FROM tiebreak.format").at(0).at(0).toInt();
    if (version > format)
        throw ServerError(msg::serverIsNewer(version, format));
    return true;
}

std::vector<SharedReview> TeamDatabase::reviews() const
{
    std::vector<SharedReview> all;
    if (!hasTables())
        return all;
    for (const QVariantList& row : connection_.run("SELECT description FROM tiebreak.reviews ORDER BY name"))
        all.push_back(SharedReview::fromText(row.at(0).toString().toStdString()));
    return all;
}

SharedReview TeamDatabase::ensure(const SharedReview& review) const
{
    // The call is made for its check of the format.
    hasTables();
    connection_.run(QString::fromLatin1(creation));
    const QString name = connection_.literal(review.name);
    connection_.run(
        QString("INSERT INTO tiebreak.reviews (id, name, description) VALUES (%1, %2, %3) ON CONFLICT DO NOTHING")
            .arg(connection_.literal(review.id), name, connection_.literal(toQString(review.toText()))));
    const auto rows = connection_.run(
        QString("SELECT description FROM tiebreak.reviews WHERE name = %1 OR id = %2 ORDER BY id = %2 DESC")
            .arg(name, connection_.literal(review.id)));
    return rows.empty() ? SharedReview() : SharedReview::fromText(rows.front().at(0).toString().toStdString());
}

std::size_t TeamDatabase::send(const SharedReview& review, std::span<const Event> events, std::int64_t batch) const
{
    QByteArrayList lines;
    for (const Event& event : events) {
        lines << QByteArray::number(static_cast<qint64>(event.id.origin)) + ' ' +
                     QByteArray::number(static_cast<qint64>(event.id.counter)) + ' ' + packed(event).toBase64();
    }
    const auto rows = connection_.run(
        QString::fromLatin1(sending).arg(QString::number(events.size()), QString::number(batch),
                                         QString::fromLatin1(lines.join(',')), connection_.literal(review.id)));
    if (rows.empty())
        throw ServerError(msg::teamReplaced(review.name));
    return rows.front().at(0).toULongLong();
}

std::optional<FetchedPage> TeamDatabase::fetch(const SharedReview& review, Cursor after, std::int64_t ownBatch) const
{
    const auto rows = connection_.run(
        QString::fromLatin1(fetching).arg(QString::number(after.serial), QString::number(ownBatch),
                                          QString::number(eventsInPage), connection_.literal(review.id)));
    const auto cursorAt = [](const QVariantList& row) {
        return Cursor{row.at(0).toLongLong(), row.at(1).toLongLong()};
    };
    if (after != Cursor() && (rows.empty() || cursorAt(rows.front()) != after))
        return std::nullopt;
    FetchedPage page{.end = rows.empty() ? after : cursorAt(rows.back()), .isLast = rows.size() < eventsInPage};
    for (const QVariantList& row : rows) {
        if (row.at(2).isNull())
            continue;
        if (std::optional<Event> event = unpacked(row.at(2).toByteArray()); !event)
            ++page.damagedCount;
        else if (isShared(*event))
            page.events.push_back(std::move(*event));
    }
    return page;
}

} // namespace tiebreak

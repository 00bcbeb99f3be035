#include "app/review/store/database.h"

#include "app/review/store/messages.h"

#include <QFile>

#include <sqlite3.h>

namespace tiebreak {

Database::Database(const QString& path, const QString& shownPath)
    : shownPath_(shownPath.isEmpty() ? path : shownPath), connection_(nullptr, sqlite3_close_v2)
{
    constexpr int patienceMs = 30000;
    sqlite3* opened = nullptr;
    // Even a reader opens the file for writing if it may, because it may have to roll back after a crash.
    const int result = sqlite3_open_v2(QFile::encodeName(path).constData(), &opened,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(opened);
    check(result);
    check(sqlite3_busy_timeout(opened, patienceMs));
    run("PRAGMA trusted_schema = OFF");
}

void Database::run(const char* sql) const
{
    check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

std::int64_t Database::number(const char* sql) const
{
    Statement statement(*this, sql);
    return statement.step() ? statement.number(0) : 0;
}

int Database::changes() const
{
    return sqlite3_changes(connection_.get());
}

void Database::copyFrom(const Database& source) const
{
    sqlite3_backup* copying = sqlite3_backup_init(connection_.get(), "main", source.connection_.get(), "main");
    if (!copying)
        check(sqlite3_errcode(connection_.get()));
    const int result = sqlite3_backup_step(copying, -1);
    check(sqlite3_backup_finish(copying));
    check(result);
}

void Database::failAsAltered() const
{
    throw DamagedFile(msg::reviewFileAltered(shownPath_));
}

void Database::check(int result) const
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return;
    // The statements are fixed, so one that SQLite cannot understand or obey means that the tables have been altered.
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR || result == SQLITE_CONSTRAINT)
        failAsAltered();
    throw Error(msg::reviewFileUnusable(shownPath_, std::string_view(sqlite3_errstr(result))));
}

Statement::Statement(const Database& database, const std::string& sql)
    : database_(database), statement_(nullptr, sqlite3_finalize)
{
    sqlite3_stmt* prepared = nullptr;
    database_.check(sqlite3_prepare_v2(database.connection_.get(), sql.c_str(), -1, &prepared, nullptr));
    statement_.reset(prepared);
}

void Statement::restart()
{
    database_.check(sqlite3_reset(statement_.get()));
}

void Statement::bindNumber(int position, std::int64_t value)
{
    database_.check(sqlite3_bind_int64(statement_.get(), position, value));
}

void Statement::bind(int position, const std::optional<std::int64_t>& value)
{
    value ? bindNumber(position, *value) : database_.check(sqlite3_bind_null(statement_.get(), position));
}

void Statement::bind(int position, std::string_view text)
{
    // A null pointer would be stored as NULL.
    database_.check(sqlite3_bind_text64(statement_.get(), position, text.empty() ? "" : text.data(), text.size(),
                                        nullptr, SQLITE_UTF8));
}

void Statement::bind(int position, Blob blob)
{
    database_.check(sqlite3_bind_blob64(statement_.get(), position, blob.bytes.empty() ? "" : blob.bytes.data(),
                                        blob.bytes.size(), nullptr));
}

bool Statement::step()
{
    const int result = sqlite3_step(statement_.get());
    database_.check(result);
    return result == SQLITE_ROW;
}

bool Statement::isNull(int column) const
{
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::number(int column) const
{
    return sqlite3_column_int64(statement_.get(), column);
}

std::string_view Statement::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

QString Statement::utf16(int column) const
{
    const auto* data = static_cast<const QChar*>(sqlite3_column_text16(statement_.get(), column));
    return QString(data, sqlite3_column_bytes16(statement_.get(), column) / 2);
}

} // namespace tiebreak

#include "app/review/store/database.h"

#include "app/base/tr.h"

#include <QSqlError>

#include <atomic>

namespace tiebreak {

Database::Database(const QString& path) : path_(path)
{
    static std::atomic<qulonglong> connections = 0;
    connection_ = QString("tiebreak-%1").arg(++connections);
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
    database.setDatabaseName(path);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
    if (!database.open()) {
        const QSqlError error = database.lastError();
        database = {};
        QSqlDatabase::removeDatabase(connection_);
        check(error);
    }
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(connection_);
}

QSqlQuery Database::prepare(const QString& sql) const
{
    QSqlQuery query(QSqlDatabase::database(connection_));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        check(query.lastError());
    return query;
}

void Database::run(QSqlQuery& query, const QVariantList& values) const
{
    for (int position = 0; position < values.size(); ++position)
        query.bindValue(position, values[position]);
    if (!query.exec())
        check(query.lastError());
}

QVariant Database::run(const QString& sql) const
{
    QSqlQuery query = prepare(sql);
    run(query);
    return next(query) ? query.value(0) : QVariant();
}

bool Database::next(QSqlQuery& query) const
{
    if (query.next())
        return true;
    check(query.lastError());
    return false;
}

void Database::check(const QSqlError& error) const
{
    if (!error.isValid())
        return;
    constexpr unsigned corrupt = 11;
    constexpr unsigned notADatabase = 26;
    const unsigned code = error.nativeErrorCode().toUInt() & 0xffU;
    const QString reason = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    // Our statements are fixed, so one that SQLite cannot understand means that the tables are not as they were made.
    constexpr unsigned badStatement = 1;
    if (code == corrupt || code == notADatabase || code == badStatement)
        throw DamagedFile(Tr::tr("The review file %1 is damaged: it is not as it was written.").arg(path_));
    throw Error(Tr::tr("Cannot use the review file %1: %2. Check that its disk has room and that you may write there, "
                       "then try again.")
                    .arg(path_, reason));
}

} // namespace tiebreak

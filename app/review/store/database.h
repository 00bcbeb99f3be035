#pragma once

#include "app/base/error.h"

#include <QSqlQuery>
#include <QVariant>

namespace tiebreak {

class DamagedFile : public Error {
public:
    using Error::Error;
};

/// A SQLite connection for one operation on one thread. Every failure throws; closing rolls back.
class Database {
public:
    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    QSqlQuery prepare(const QString& sql) const;
    void run(QSqlQuery& query, const QVariantList& values = {}) const;
    /// The first value of the first row, if any.
    QVariant run(const QString& sql) const;
    bool next(QSqlQuery& query) const;

private:
    void check(const QSqlError& error) const;

    QString path_;
    QString connection_;
};

} // namespace tiebreak

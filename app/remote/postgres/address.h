#pragma once

#include <QMap>
#include <QString>

namespace tiebreak {

/// Where a team's database is, in libpq's terms.
class DatabaseAddress {
public:
    /// Throws UsageError, whose message never repeats the text, as that may hold a password.
    explicit DatabaseAddress(const QString& text);

    /// A URI without any password, which is safe to show and to store.
    QString toString() const;
    /// For QSqlDatabase::setConnectOptions().
    QString connectOptions() const;

    const QString& password() const { return password_; }
    void setPassword(const QString& password) { password_ = password; }

private:
    QMap<QString, QString> options_;
    QString password_;
};

} // namespace tiebreak

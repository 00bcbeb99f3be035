#pragma once

#include "app/base/error.h"
#include "app/base/progress.h"
#include "app/remote/postgres/address.h"

#include <QVariantList>

#include <memory>

namespace tiebreak {

/// The server could not be reached, or would not do what was asked. Nothing is lost, and a later try may succeed.
class ServerError : public Error {
public:
    using Error::Error;
};

/// A connection to PostgreSQL, for the thread that made it. Every failure throws ServerError.
class Connection {
public:
    /// Canceling `progress` breaks off whatever statement is running.
    Connection(const DatabaseAddress& address, Progress progress);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// Several statements make one transaction. None is left open, so a client that dies or hangs blocks nobody.
    std::vector<QVariantList> run(const QString& sql) const;
    /// Makes a literal of any text.
    QString literal(const QString& text) const;
    /// Puts the password into libpq's own file, ~/.pgpass, which only the user can read.
    void rememberPassword(const QString& password) const;

private:
    struct Registered;

    std::unique_ptr<Registered> registered_;
    Progress progress_;
};

} // namespace tiebreak

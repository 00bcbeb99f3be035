#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace tiebreak::test {

/// A real PostgreSQL server in a temporary folder, which listens only on a socket there. The role "lead" owns the
/// database "study". The role "guarded" needs its password, and every other role none.
class Postgres {
public:
    Postgres();
    ~Postgres();
    Q_DISABLE_COPY_MOVE(Postgres)

    /// `user` may end in a colon and a password.
    QString address(const QString& user = "lead") const;
    /// Runs the statements as `user`, and returns what psql prints, errors included.
    QString sql(const QString& statements, const QString& user = "postgres") const;
    /// Starts psql on statements that take a while.
    std::unique_ptr<QProcess> startSql(const QString& statements, const QString& user = "postgres") const;
    /// Gives the next test an empty database.
    void clear() const;

    void start();
    void stop();
    /// Kills the server and all its processes at once, so that the next start has to recover.
    void kill();
    /// A frozen server keeps its connections, but answers nothing.
    void setFrozen(bool isFrozen) const;

    QString dump() const;
    void restore(const QString& dump) const;

private:
    void signalAll(int signal) const;

    QTemporaryDir folder_;
    QProcess server_;
};

} // namespace tiebreak::test

#include "tests/support/postgres.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

#include <pwd.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace tiebreak::test {
namespace {

QString postgresProgram(const QString& name)
{
    const QDir versions("/usr/lib/postgresql");
    const QStringList installed = versions.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    return installed.isEmpty() ? name : versions.filePath(installed.back() + "/bin/" + name);
}

/// The server refuses to run as root. It must also end if the test is killed.
void runUnprivileged(QProcess& process, const QString& folder)
{
    const passwd* nobody = geteuid() == 0 ? getpwnam("nobody") : nullptr;
    const uid_t user = nobody ? nobody->pw_uid : geteuid();
    if (chown(qPrintable(folder), user, getegid()) != 0)
        qFatal("The server's folder could not be handed over.");
    process.setWorkingDirectory(folder);
    process.setChildProcessModifier([user] {
        if (setuid(user) != 0)
            _exit(1);
        prctl(PR_SET_PDEATHSIG, SIGQUIT);
    });
}

QString outputOf(QProcess& process)
{
    process.waitForFinished(120000);
    return QString::fromUtf8(process.readAll()).trimmed();
}

} // namespace

Postgres::Postgres() : folder_("/tmp/tiebreak-pg-XXXXXX")
{
    QProcess creation;
    runUnprivileged(creation, folder_.path());
    creation.setProcessChannelMode(QProcess::MergedChannels);
    creation.start(postgresProgram("initdb"),
                   {"--no-sync", "--auth=trust", "--encoding=UTF8", "--locale=C", "--username=postgres", "data"});
    const QString output = outputOf(creation);
    QFile rules(folder_.filePath("data/pg_hba.conf"));
    if (creation.exitCode() != 0 || !rules.open(QIODevice::WriteOnly))
        qFatal("PostgreSQL could not be set up. tests/run installs it. %s", qPrintable(output));
    rules.write("local all guarded scram-sha-256\nlocal all all trust\n");
    rules.close();
    runUnprivileged(server_, folder_.path());
    server_.setStandardErrorFile(QProcess::nullDevice());
    start();
    QProcess roles;
    roles.start(postgresProgram("psql"), {"-h", folder_.path(), "-U", "postgres", "-c", "CREATE ROLE lead LOGIN", "-c",
                                          "CREATE DATABASE study OWNER lead"});
    outputOf(roles);
}

Postgres::~Postgres()
{
    kill();
}

QString Postgres::address(const QString& user) const
{
    return QString("postgresql://%1@/study?host=%2").arg(user, folder_.path());
}

std::unique_ptr<QProcess> Postgres::startSql(const QString& statements, const QString& user) const
{
    auto client = std::make_unique<QProcess>();
    client->setProcessChannelMode(QProcess::MergedChannels);
    client->start(postgresProgram("psql"), {"-XqtA", address(user)});
    client->write(statements.toUtf8());
    client->closeWriteChannel();
    client->waitForBytesWritten();
    return client;
}

QString Postgres::sql(const QString& statements, const QString& user) const
{
    return outputOf(*startSql(statements, user));
}

void Postgres::clear() const
{
    sql("DROP SCHEMA IF EXISTS tiebreak CASCADE");
}

void Postgres::start()
{
    // The processes of a killed server may take a moment to let go of its memory, and until then no other starts.
    for (const QDeadlineTimer deadline(60000); !deadline.hasExpired(); QThread::msleep(20)) {
        server_.waitForFinished(0);
        if (server_.state() == QProcess::NotRunning)
            server_.start(postgresProgram("postgres"),
                          {"-D", "data", "-k", folder_.path(), "-h", "", "-c", "shared_buffers=32MB", "-c",
                           "dynamic_shared_memory_type=mmap"});
        if (QProcess::execute(postgresProgram("pg_isready"), {"-q", "-h", folder_.path(), "-U", "postgres"}) == 0)
            return;
    }
    qFatal("PostgreSQL did not start.");
}

void Postgres::stop()
{
    if (server_.processId() > 0)
        ::kill(static_cast<pid_t>(server_.processId()), SIGINT);
    server_.waitForFinished();
}

void Postgres::signalAll(int signal) const
{
    if (server_.processId() <= 0)
        return;
    const auto parent = static_cast<pid_t>(server_.processId());
    QFile children(QString("/proc/%1/task/%1/children").arg(parent));
    children.open(QIODevice::ReadOnly);
    for (const QByteArray& child : children.readAll().split(' ')) {
        if (child.toInt() > 0)
            ::kill(child.toInt(), signal);
    }
    ::kill(parent, signal);
}

void Postgres::kill()
{
    signalAll(SIGKILL);
    server_.waitForFinished();
}

void Postgres::setFrozen(bool isFrozen) const
{
    signalAll(isFrozen ? SIGSTOP : SIGCONT);
}

QString Postgres::dump() const
{
    QProcess dumping;
    dumping.start(postgresProgram("pg_dump"), {address("postgres")});
    return outputOf(dumping);
}

void Postgres::restore(const QString& dump) const
{
    clear();
    sql(dump + '\n');
}

} // namespace tiebreak::test

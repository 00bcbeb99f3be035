#include "app/remote/postgres/connection.h"

#include "app/base/atomic_file.h"
#include "app/base/platform.h"
#include "app/remote/postgres/messages.h"
#include "app/review/store/places.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlField>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

#include <libpq-fe.h>

#include <future>
#include <thread>

namespace tiebreak {
namespace {

constexpr std::chrono::seconds longestSilence(60);

PGconn* nativeOf(const QSqlDatabase& database)
{
    return *static_cast<PGconn* const*>(database.driver()->handle().constData());
}

QString causeOf(const QSqlError& error)
{
    // Later lines quote the statement, or repeat the first for each of the host's addresses.
    const QString cause = error.databaseText().section('\n', 0, 0).simplified();
    return cause.endsWith('.') ? cause : cause + '.';
}

/// libpq gives no code for a refused connection. The text of a server in another language is passed on as it is.
Message whyRefused(const QString& address, const QSqlError& error)
{
    if (error.databaseText().contains(QString(PQnoPasswordSupplied).trimmed()))
        return msg::passwordNeeded(address);
    if (error.databaseText().contains("password authentication failed"))
        return msg::passwordWrong(address);
    return msg::cannotConnect(address, causeOf(error));
}

} // namespace

/// Qt keeps every connection in a registry, from which it can be taken only once nothing refers to it.
struct Connection::Registered {
    Registered() = default;
    ~Registered()
    {
        database = {};
        QSqlDatabase::removeDatabase(name);
    }
    Q_DISABLE_COPY_MOVE(Registered)

    QString name = QUuid::createUuid().toString();
    QSqlDatabase database = QSqlDatabase::addDatabase("QPSQL", name);
};

Connection::Connection(const DatabaseAddress& address, Progress progress) : progress_(std::move(progress))
{
    if (!QSqlDatabase::isDriverAvailable("QPSQL"))
        throw ServerError(msg::driverMissing());
    registered_ = std::make_unique<Registered>();
    QSqlDatabase& database = registered_->database;
    database.setConnectOptions(address.connectOptions());
    if (!database.open({}, address.password()))
        throw ServerError(whyRefused(address.toString(), database.lastError()));
    run("SET client_min_messages = error; SET default_transaction_isolation = 'read committed'");
}

Connection::~Connection() = default;

std::vector<QVariantList> Connection::run(const QString& sql) const
{
    progress_.throwIfCanceled();
    const auto deadline = std::chrono::steady_clock::now() + longestSilence;
    const auto isLate = [deadline] { return std::chrono::steady_clock::now() > deadline; };
    QSqlQuery query(registered_->database);
    std::promise<void> finished;
    // The driver waits for an answer without end, unless its socket is shut.
    const std::jthread watchdog([&, socket = PQsocket(nativeOf(registered_->database)), end = finished.get_future()] {
        while (end.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout) {
            if (progress_.isCanceled() || isLate())
                platform::shutDownSocket(socket);
        }
    });
    const bool isDone = query.exec(sql);
    finished.set_value();
    progress_.throwIfCanceled();
    if (!isDone && isLate())
        throw ServerError(msg::serverSilent(longestSilence.count()));
    if (!isDone) {
        const bool isForbidden = query.lastError().nativeErrorCode() == "42501";
        throw ServerError((isForbidden ? msg::serverForbids : msg::serverFailed)(causeOf(query.lastError())));
    }
    std::vector<QVariantList> rows;
    for (const int columnCount = query.record().count(); query.next();) {
        QVariantList& row = rows.emplace_back();
        for (int column = 0; column < columnCount; ++column)
            row << query.value(column);
    }
    return rows;
}

QString Connection::literal(const QString& text) const
{
    QSqlField field({}, QMetaType::fromType<QString>());
    field.setValue(text.isNull() ? QString("") : text);
    return registered_->database.driver()->formatValue(field);
}

void Connection::rememberPassword(const QString& password) const
{
    constexpr qint64 largestFile = 1 << 20;
    const auto escaped = [](QString text) { return text.replace('\\', R"(\\)").replace(':', R"(\:)"); };
    PGconn* native = nativeOf(registered_->database);
    QString place;
    for (const char* part : {PQport(native), PQdb(native), PQuser(native)})
        place += ':' + escaped(QString::fromUtf8(part));
    QStringList hosts{escaped(QString::fromUtf8(PQhost(native)))};
    // For its default socket, libpq looks up this name instead of the folder.
    if (hosts.front().startsWith('/'))
        hosts << "localhost";

    const QString path = qEnvironmentVariable("PGPASSFILE", QDir::home().filePath(".pgpass"));
    if (!QFileInfo::exists(path))
        createEmptyFile(path, {});
    QByteArrayList lines = QByteArray::fromStdString(readWholeFile(path, largestFile)).split('\n');
    for (const QString& host : std::as_const(hosts)) {
        const QByteArray lead = (host + place + ':').toUtf8();
        lines.removeIf([&](const QByteArray& line) { return line.startsWith(lead); });
        // The first line that fits is used.
        lines.prepend(lead + escaped(password).toUtf8());
    }
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    writeWholeFile(path, lines.join('\n').toStdString());
}

} // namespace tiebreak

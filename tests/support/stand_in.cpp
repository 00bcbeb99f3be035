#include "tests/support/stand_in.h"

#include "app/base/json/json.h"

#include <QTcpSocket>
#include <QUrlQuery>

#include <nlohmann/json.hpp>

#include <ranges>

namespace tiebreak::test {
namespace {

Json asOpenAlexHasIt(const StandIn::Work& work)
{
    Json index;
    const QStringList words = work.abstract.split(' ', Qt::SkipEmptyParts);
    for (qsizetype at = words.size() - 1; at >= 0; --at)
        index[words[at].toStdString()].push_back(at);
    return {{"id", "https://openalex.org/" + work.id.toStdString()},
            {"doi", work.doi.isEmpty() ? Json() : Json("https://doi.org/" + work.doi.toStdString())},
            {"abstract_inverted_index", index}};
}

} // namespace

StandIn::StandIn(std::vector<Work> works) : works_(std::move(works))
{
    auto* server = new QTcpServer;
    if (!server->listen(QHostAddress::LocalHost))
        qFatal("The stand-in cannot listen");
    address_ = QUrl(QString("http://127.0.0.1:%1").arg(server->serverPort()));
    qputenv("TIEBREAK_OPENALEX_URL", address_.toEncoded());
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        QTcpSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
            if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
                return;
            if (const QByteArray bytes = answer(QString::fromUtf8(socket->readAll())); bytes != silence) {
                socket->write(bytes);
                socket->disconnectFromHost();
            }
        });
    });
    server->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, server, &QObject::deleteLater);
    thread_.start();
}

StandIn::~StandIn()
{
    thread_.quit();
    thread_.wait();
}

QByteArray StandIn::reply(int status, const QByteArray& body, const QByteArray& headers)
{
    return "HTTP/1.1 " + QByteArray::number(status) + " X\r\nConnection: close\r\n" + headers +
           "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

void StandIn::script(const QList<QByteArray>& replies)
{
    const std::scoped_lock lock(mutex_);
    script_ = replies;
}

QStringList StandIn::requests() const
{
    const std::scoped_lock lock(mutex_);
    return requests_;
}

OpenAlexAccess StandIn::access() const
{
    return {.address = address_, .firstWait = std::chrono::milliseconds(1)};
}

QByteArray StandIn::answer(const QString& request)
{
    const std::scoped_lock lock(mutex_);
    requests_ << request;
    if (const QByteArray scripted = script_.isEmpty() ? QByteArray(proper) : script_.takeFirst(); scripted != proper)
        return scripted;
    const QUrl url(request.section(' ', 1, 1));
    const QUrlQuery query(url);
    const QString filter = query.queryItemValue("filter", QUrl::FullyDecoded);
    const QStringList values = filter.section(':', 1).split('|');
    if (request.indexOf('\r') > 8190 || values.size() > 100 || url.path() != "/works" ||
        query.queryItemValue("per_page") != "100" || query.queryItemValue("corpus") != "all")
        return reply(400);
    Json results = Json::array();
    for (const auto& work : works_ | std::views::reverse) {
        if (values.contains(filter.startsWith("doi:") ? work.doi : work.id, Qt::CaseInsensitive))
            results.push_back(asOpenAlexHasIt(work));
    }
    return reply(200, QByteArray::fromStdString(toText({{"meta", Json::object()}, {"results", results}})));
}

} // namespace tiebreak::test

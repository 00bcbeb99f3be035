#pragma once

#include "app/remote/openalex/access.h"

#include <QTcpServer>
#include <QThread>

#include <mutex>

namespace tiebreak::test {

/// A stand-in for OpenAlex on the loopback address, with its own thread. It points Tiebreak at itself.
class StandIn {
public:
    struct Work {
        QString id;
        QString doi;
        QString abstract;
    };
    /// As a scripted reply, this stands for the proper answer.
    static constexpr const char* proper = "proper";
    /// As a scripted reply, this keeps the connection open and says nothing.
    static constexpr const char* silence = "silence";

    explicit StandIn(std::vector<Work> works);
    ~StandIn();
    Q_DISABLE_COPY_MOVE(StandIn)

    static QByteArray reply(int status, const QByteArray& body = {}, const QByteArray& headers = {});
    /// The next requests get these replies. Later ones are answered properly.
    void script(const QList<QByteArray>& replies);
    /// The line and the headers of each request so far.
    QStringList requests() const;
    /// Its waits are short.
    OpenAlexAccess access() const;

private:
    QByteArray answer(const QString& request);

    std::vector<Work> works_;
    QThread thread_;
    QUrl address_;
    mutable std::mutex mutex_;
    QList<QByteArray> script_;
    QStringList requests_;
};

} // namespace tiebreak::test

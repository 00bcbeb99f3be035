#include "app/remote/openalex/client.h"

#include "app/base/application.h"
#include "app/base/json/inverted_index.h"
#include "app/base/json/repair.h"
#include "app/base/text.h"
#include "app/remote/openalex/messages.h"
#include "app/source/index/work_keys.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkReply>
#include <QTimer>

#include <simdjson.h>

namespace tiebreak {
namespace {

using namespace std::chrono_literals;

/// OpenAlex takes a request line of 8,190 bytes, of which the method and the protocol need a few.
constexpr qsizetype longestUrl = 8150;
constexpr qint64 largestReplyMiB = 32;
constexpr int mostTries = 5;
/// A longer Retry-After means that the day's allowance is spent.
constexpr std::chrono::seconds longestPause = 60s;

enum HttpStatus : std::uint16_t { Ok = 200, Unauthorized = 401, TooManyRequests = 429, ServerFault = 500 };

using Element = simdjson::simdjson_result<simdjson::dom::element>;

std::string_view textOf(const Element& element)
{
    std::string_view text;
    return element.get(text) == simdjson::SUCCESS ? text : std::string_view();
}

std::string abstractOf(const Element& index)
{
    simdjson::dom::object object;
    if (index.get(object) != simdjson::SUCCESS)
        return {};
    WordPositions words;
    for (const auto [word, positions] : object) {
        if (!positions.is_array())
            continue;
        for (const simdjson::dom::element position : simdjson::dom::array(positions)) {
            if (position.is_number())
                words.add(word, double(position));
        }
    }
    return std::string(trimmed(words.text()));
}

void addWorksIn(const QByteArray& body, const QString& host, std::vector<OpenAlexWork>& works)
{
    simdjson::dom::parser parser;
    simdjson::dom::array results;
    if (parser.parse(repairJson(body.toStdString()).text)["results"].get(results) != simdjson::SUCCESS)
        throw Error(msg::brokenReply(host));
    for (const simdjson::dom::element work : results) {
        works.push_back(
            {openAlexIdIn(textOf(work["id"])), normalizedDoi(textOf(work["doi"])), abstractOf(work[invertedIndexKey])});
    }
}

/// Whether the connection was made, and then broke.
bool wasCutShort(QNetworkReply::NetworkError error)
{
    return error == QNetworkReply::RemoteHostClosedError || error == QNetworkReply::TimeoutError ||
           error == QNetworkReply::ProtocolFailure;
}

} // namespace

std::string openAlexIdIn(std::string_view text)
{
    constexpr std::string_view site = "openalex.org/";
    constexpr std::size_t longest = 20;
    text = trimmed(text);
    if (text.find(site) != std::string_view::npos)
        text.remove_prefix(text.rfind('/') + 1);
    const bool isId = text.size() > 1 && text.size() <= longest && text.front() == 'W' &&
                      text.find_first_not_of("0123456789", 1) == std::string_view::npos;
    return isId ? std::string(text) : std::string();
}

bool canAskByDoi(std::string_view doi)
{
    constexpr std::size_t longest = 1000;
    return doi.size() <= longest && doi.find('/') != std::string_view::npos &&
           doi.find_first_of(",| \t\r\n") == std::string_view::npos;
}

OpenAlexClient::OpenAlexClient(OpenAlexAccess access, Progress progress)
    : access_(std::move(access)), progress_(std::move(progress))
{
    if (std::ranges::any_of(access_.key, [](QChar c) { return c <= u' ' || c > u'~'; }))
        throw Error(msg::malformedKey());
    // A redirect would take the ids and the key to a host that the user was not told of.
    network_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

std::vector<OpenAlexWork> OpenAlexClient::works(By by, std::span<const std::string> values)
{
    QByteArray base = access_.address.toEncoded();
    if (!base.endsWith('/'))
        base += '/';
    base += "works?per_page=100&corpus=all&select=id,doi,ids,abstract_inverted_index&filter=";
    base += by == By::Id ? "openalex:" : "doi:";
    std::vector<OpenAlexWork> found;
    while (!values.empty()) {
        QByteArray url = base;
        std::size_t count = 0;
        for (; count < std::min(values.size(), mostInACall); ++count) {
            const QByteArray value = QByteArray::fromStdString(values[count]).toPercentEncoding("/");
            if (count > 0 && url.size() + value.size() > longestUrl)
                break;
            url += count > 0 ? "%7C" + value : value;
        }
        addWorksIn(getWithRetries(QUrl::fromEncoded(url)), access_.host(), found);
        values = values.subspan(count);
    }
    return found;
}

QByteArray OpenAlexClient::getWithRetries(const QUrl& url)
{
    std::chrono::milliseconds wait = access_.firstWait;
    for (int attempt = 1;; ++attempt, wait *= 2) {
        const Reply reply = get(url);
        if (reply.status == Ok)
            return reply.body;
        const Message failure = passingFailure(reply);
        if (attempt == mostTries)
            throw Error(failure);
        QEventLoop pause;
        run(pause, reply.retryAfter > 0s ? std::min(reply.retryAfter, longestPause) : wait);
    }
}

Message OpenAlexClient::passingFailure(const Reply& reply) const
{
    const QString host = access_.host();
    if (reply.status == 0)
        return msg::hostSilent(host);
    if (reply.status >= ServerFault)
        return msg::hostFailing(host, reply.status);
    if (reply.status == TooManyRequests && reply.retryAfter <= longestPause)
        return msg::hostBusy(host);
    if (reply.status == TooManyRequests) {
        const auto minutes = std::chrono::ceil<std::chrono::minutes>(reply.retryAfter).count();
        throw Error(msg::allowanceSpent(host, minutes / 60, minutes % 60).followedBy(msg::addAbstractsInstead()));
    }
    if (reply.status == Unauthorized && !access_.key.isEmpty())
        throw Error(msg::keyRefused(host));
    throw Error((reply.status / 100 == 3 ? msg::hostRedirects : msg::requestRefused)(host, reply.status));
}

OpenAlexClient::Reply OpenAlexClient::get(const QUrl& url)
{
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::UserAgentHeader, "Tiebreak/" + version());
    // Qt would otherwise send the user's language, and keep cookies.
    request.setRawHeader("Accept-Language", "*");
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    if (!access_.key.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + access_.key.toLatin1());

    const std::unique_ptr<QNetworkReply> reply(network_.get(request));
    const auto isTooLarge = [&] { return reply->bytesAvailable() > largestReplyMiB << 20; };
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        if (isTooLarge())
            loop.quit();
    });
    run(loop, access_.timeout);

    if (isTooLarge())
        throw Error(msg::replyTooLarge(access_.host(), largestReplyMiB));
    if (!reply->isFinished() || wasCutShort(reply->error()))
        return {};
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0)
        throw Error(msg::hostUnreachable(access_.host(), reply->errorString()));
    return {status, std::chrono::seconds(reply->rawHeader("Retry-After").toUInt()), reply->readAll()};
}

void OpenAlexClient::run(QEventLoop& loop, std::chrono::milliseconds limit) const
{
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &loop, [&, deadline = QDeadlineTimer(limit)] {
        if (deadline.hasExpired() || progress_.isCanceled())
            loop.quit();
    });
    watch.start(20ms);
    loop.exec();
    progress_.throwIfCanceled();
}

} // namespace tiebreak

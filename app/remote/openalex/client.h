#pragma once

#include "app/base/progress.h"
#include "app/remote/openalex/access.h"

#include <QNetworkAccessManager>

#include <span>

class QEventLoop;

namespace tiebreak {

struct OpenAlexWork {
    /// As in "W1".
    std::string id;
    /// As normalizedDoi() gives it.
    std::string doi;
    std::string abstract;
};

/// Returns "W1" for that id or its URL, and the empty text for anything else.
std::string openAlexIdIn(std::string_view text);
/// Commas and bars are part of the syntax of OpenAlex's filters, so a DOI with one cannot be asked for.
bool canAskByDoi(std::string_view doi);

/// Asks OpenAlex for works. Its calls wait for the network, so it must live on a worker thread.
class OpenAlexClient {
public:
    enum class By : std::uint8_t { Id, Doi };
    static constexpr std::size_t mostInACall = 100;

    OpenAlexClient(OpenAlexAccess access, Progress progress);

    /// Returns the works that exist, in any order. Throws Error once it has given up, and Canceled.
    std::vector<OpenAlexWork> works(By by, std::span<const std::string> values);

private:
    struct Reply {
        /// This is 0 unless a whole reply arrived.
        int status = 0;
        std::chrono::seconds retryAfter{};
        QByteArray body;
    };

    QByteArray getWithRetries(const QUrl& url);
    Reply get(const QUrl& url);
    /// Returns why another try may help. Throws Error if none would.
    Message passingFailure(const Reply& reply) const;
    /// Returns when the loop is quit, or after `limit`.
    void run(QEventLoop& loop, std::chrono::milliseconds limit) const;

    OpenAlexAccess access_;
    Progress progress_;
    QNetworkAccessManager network_;
};

} // namespace tiebreak

#pragma once

#include <QUrl>

#include <chrono>

namespace tiebreak {

/// Where OpenAlex is, and how to ask it.
struct OpenAlexAccess {
    QUrl address;
    /// The key also signs its owner in to OpenAlex's website, so it must never be stored, logged or shown.
    QString key;
    /// The wait before the second try. Each later wait is twice as long.
    std::chrono::milliseconds firstWait = std::chrono::seconds(1);
    std::chrono::milliseconds timeout = std::chrono::seconds(30);

    /// Reads TIEBREAK_OPENALEX_URL and TIEBREAK_OPENALEX_KEY. Throws Error if the address is unusable.
    static OpenAlexAccess fromEnvironment();
    QString host() const { return address.adjusted(QUrl::RemoveUserInfo).authority(); }
};

} // namespace tiebreak

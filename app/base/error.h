#pragma once

#include <QByteArray>
#include <QString>

#include <exception>

namespace tiebreak {

/// A failure whose message is translated and fit to show to a curator.
class Error : public std::exception {
public:
    explicit Error(const QString& message) : utf8_(message.toUtf8()) {}

    QString message() const { return QString::fromUtf8(utf8_); }
    const char* what() const noexcept override { return utf8_.constData(); }

private:
    QByteArray utf8_;
};

/// The request itself is wrong: an unknown name, a missing option, a malformed query.
class UsageError : public Error {
public:
    using Error::Error;
};

class Canceled : public std::exception {
public:
    const char* what() const noexcept override { return "canceled"; }
};

} // namespace tiebreak

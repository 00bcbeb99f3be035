#pragma once

#include "app/base/tr.h"

#include <QByteArray>
#include <QString>

#include <exception>

namespace tiebreak {

/// A failure whose message is translated and fit to show to a curator.
class Error : public std::exception {
public:
    explicit Error(const QString& message) : utf8_(message.toUtf8()) {}

    QString text() const { return QString::fromUtf8(utf8_); }
    const char* what() const noexcept override { return utf8_.constData(); }

private:
    QByteArray utf8_;
};

/// The request itself is wrong: an unknown name, a missing option, a malformed query.
class UsageError : public Error {
public:
    using Error::Error;
};

class ReadError : public Error {
public:
    ReadError(const QString& path, const QString& reason) : Error(Tr::tr("Cannot read %1: %2.").arg(path, reason)) {}
};

/// A file could not be written. The message goes on to say what to do.
class WriteError : public Error {
public:
    WriteError(const QString& path, const QString& reason)
        : Error(
              Tr::tr("Cannot write %1: %2. Check that its disk has room and that you may write there, then try again.")
                  .arg(path, reason))
    {
    }
};

class Canceled : public std::exception {
public:
    const char* what() const noexcept override { return "canceled"; }
};

} // namespace tiebreak

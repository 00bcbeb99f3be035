#pragma once

#include "app/base/messages.h"
#include "app/base/tr.h"

#include <QByteArray>
#include <QString>

#include <exception>

namespace tiebreak {

/// A failure whose message is fit to show to a curator.
class Error : public std::exception {
public:
    explicit Error(Message message) : message_(std::move(message)), utf8_(message_.text().toUtf8()) {}
    /// Takes a text that is already in words. Its message has the code "text".
    explicit Error(const QString& text) : Error(msg::verbatim(text)) {}

    const Message& message() const { return message_; }
    QString text() const { return message_.text(); }
    const char* what() const noexcept override { return utf8_.constData(); }

private:
    Message message_;
    QByteArray utf8_;
};

/// The request itself is wrong: an unknown name, a missing option, a malformed query.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A file could not be read. The reason is a Message, or the system's own text.
class ReadError : public Error {
public:
    ReadError(const QString& path, const Message::Argument& reason) : Error(msg::cannotRead(path, reason)) {}
};

/// A file could not be written. The message goes on to say what to do.
class WriteError : public Error {
public:
    WriteError(const QString& path, const Message::Argument& reason) : Error(msg::cannotWrite(path, reason)) {}
};

class Canceled : public std::exception {
public:
    const char* what() const noexcept override { return "canceled"; }
};

} // namespace tiebreak

#include "app/base/message.h"

#include "app/base/messages.h"
#include "app/base/tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <span>

namespace tiebreak {
namespace {

QString textOf(const Message::Argument& argument, bool isLocalized)
{
    if (const auto* number = std::get_if<std::int64_t>(&argument))
        return isLocalized ? QLocale().toString(qlonglong{*number}) : QString::number(*number);
    const auto* inner = std::get_if<Message>(&argument);
    return inner ? inner->text() : std::get<QString>(argument);
}

/// Works in one pass, so that a "%2" in a user's text is never taken for a placeholder.
QString filledIn(const QString& pattern, std::span<const Message::Argument> arguments)
{
    static const QRegularExpression placeholder(R"(%(L?)([1-9]))");
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        const std::size_t position = match.capturedView(2).toUInt() - 1;
        if (position >= arguments.size())
            continue;
        text += pattern.mid(copied, match.capturedStart() - copied);
        text += textOf(arguments[position], match.capturedLength(1) > 0);
        copied = match.capturedEnd();
    }
    return text + pattern.mid(copied);
}

} // namespace

Message::Message(std::string code, std::string pattern, std::vector<Argument> arguments)
    : code_(std::move(code)), pattern_(std::move(pattern)), arguments_(std::move(arguments))
{
}

Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message Message::followedBy(Message sequel) const
{
    if (isEmpty())
        return sequel;
    Message whole = *this;
    if (!sequel.isEmpty())
        whole.sequels_.push_back(std::move(sequel));
    return whole;
}

Message Message::followedByLine(const Message& sequel) const
{
    return followedBy(isEmpty() || sequel.isEmpty() ? sequel : msg::onNewLine(sequel));
}

QString Message::text() const
{
    if (isEmpty())
        return {};
    const bool isPlural = pattern_.find("%Ln") != std::string::npos && !arguments_.empty() &&
                          std::holds_alternative<std::int64_t>(arguments_.front());
    const int count = isPlural ? static_cast<int>(std::get<std::int64_t>(arguments_.front())) : -1;
    QString text = filledIn(Tr::tr(pattern_.c_str(), nullptr, count), std::span(arguments_).subspan(isPlural ? 1 : 0));
    for (const Message& sequel : sequels_)
        text += sequel.code_ == msg::onNewLine.code ? sequel.text() : ' ' + sequel.text();
    return text;
}

bool Message::operator==(const Message& other) const = default;

Message asLines(const std::vector<Message>& messages)
{
    Message lines;
    for (const Message& message : messages)
        lines = lines.followedByLine(message);
    return lines;
}

Message MessageKind::with(std::initializer_list<Message::Argument> arguments) const
{
    return {code, pattern, arguments};
}

} // namespace tiebreak

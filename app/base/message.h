#pragma once

#include <QString>

#include <concepts>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace tiebreak {

/// Something to tell the user, as a code and its arguments. It becomes words only when text() is called, so it can be
/// compared, cached and shown in any language.
class Message {
public:
    /// A number is written plainly for %1, and in the user's locale for %L1.
    using Argument = std::variant<QString, std::int64_t, Message>;

    Message() = default;
    Message(std::string code, std::string pattern, std::vector<Argument> arguments);
    // Inline, these would be compiled anew at each of the thousands of places that pass a message on.
    Message(const Message& other);
    Message(Message&& other) noexcept;
    Message& operator=(const Message& other);
    Message& operator=(Message&& other) noexcept;
    ~Message();

    bool isEmpty() const { return code_.empty(); }
    const std::string& code() const { return code_; }
    /// The English text with its placeholders, by which the translation is looked up.
    const std::string& pattern() const { return pattern_; }
    const std::vector<Argument>& arguments() const { return arguments_; }
    /// Further sentences, such as a hint, that are shown after this one.
    const std::vector<Message>& sequels() const { return sequels_; }

    /// Returns this message with `sequel` after it. An empty `sequel` is ignored.
    Message followedBy(Message sequel) const;
    /// Like followedBy(), but `sequel` is shown on a line of its own.
    Message followedByLine(const Message& sequel) const;
    /// Puts the message into words, in the language that is in use now.
    QString text() const;
    bool operator==(const Message& other) const;

private:
    std::string code_;
    std::string pattern_;
    std::vector<Argument> arguments_;
    std::vector<Message> sequels_;
};

/// Joins messages into one, with a line for each.
Message asLines(const std::vector<Message>& messages);

/// One kind of message. Each part of the program lists its own in a file named messages.h, and calling one with its
/// arguments makes a Message. If the pattern has %Ln, the first argument is that count and the rest are %1, %2 and so
/// on.
struct MessageKind {
    const char* code;
    const char* pattern;

    template <typename... Arguments>
    Message operator()(const Arguments&... arguments) const
    {
        return with({toArgument(arguments)...});
    }

private:
    Message with(std::initializer_list<Message::Argument> arguments) const;

    static Message::Argument toArgument(const Message::Argument& argument) { return argument; }
    static Message::Argument toArgument(const QString& text) { return text; }
    static Message::Argument toArgument(std::string_view utf8) { return QString::fromUtf8(QByteArrayView(utf8)); }
    static Message::Argument toArgument(const Message& message) { return message; }
    static Message::Argument toArgument(std::integral auto number) { return static_cast<std::int64_t>(number); }
};

} // namespace tiebreak

#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Finds where JSON values begin and end without parsing them, so their bytes can be kept as they are.
namespace tiebreak {

inline constexpr std::size_t notFound = std::string_view::npos;

struct ByteRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

std::size_t skipSpace(std::string_view text, std::size_t at);
/// The position after the string that opens at `quote`; notFound when it never closes.
std::size_t endOfString(std::string_view text, std::size_t quote);

struct ValueEnd {
    enum class Status : std::uint8_t { Complete, Unfinished, Broken };
    Status status = Status::Complete;
    std::size_t position = 0;
};

ValueEnd endOfValue(std::string_view text, std::size_t begin);

/// An object's member, or an array's element (whose key is empty).
struct Child {
    ByteRange key;
    ByteRange value;
};

/// The children of the well-formed object or array that opens at `begin`.
std::vector<Child> childrenOf(std::string_view text, std::size_t begin);

/// Puts JSON on one line without changing any token.
std::string withoutLineBreaks(std::string_view json);

struct JsonStyle {
    /// The line ending, which is empty if the JSON is on one line.
    std::string newline;
    std::string indent;
    std::string afterColon;
    std::string afterComma;
    bool asciiOnly = false;
};

/// Changes the layout of JSON without changing any token. `margin` begins every line but the first.
std::string restyled(std::string_view json, const JsonStyle& style, std::string_view margin = {});
/// Indents JSON so that a person can read it.
std::string indented(std::string_view json);

} // namespace tiebreak

#pragma once

#include "app/base/message.h"

#include <QString>
#include <QStringList>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tiebreak {

/// The UTF-8 byte order mark. An exported CSV file begins with it, so that Excel knows the encoding.
inline constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

constexpr std::string_view withoutByteOrderMark(std::string_view text)
{
    return text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

constexpr char lowerAscii(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c;
}

bool isAscii(std::string_view text);
/// The number of bytes at the start of `text` that are ASCII and no control characters. Folding only lowers their case.
std::size_t plainLength(std::string_view text);
std::string replaced(std::string text, std::string_view placeholder, std::string_view value);

/// Appends `text` without case or accents, with typographic quotes, dashes and spaces made plain.
void appendFolded(std::string& out, std::string_view text);
std::string folded(std::string_view text);
std::string caseFolded(std::string_view text);

/// Parses a finite number in the notation of JSON and C. All of `text` must be the number.
std::optional<double> parseNumber(std::string_view text);
/// The shortest text that reads back as the same number, in any locale.
std::string formatNumber(double number);
std::string formatNumber(float number);
/// Parses yes/no, true/false or 1/0, in upper or lower case.
std::optional<bool> parseBoolean(std::string_view text);

/// Shortens the text to at most `longest` characters, ending in “…” if something was left out.
QString elided(const QString& text, qsizetype longest);
/// Turns a key such as "study_design" into "Study design".
QString readableName(std::string_view key);
/// A hint for Message::followedBy() that names the nearest of `known`, or lists them all if none is near.
Message didYouMean(const QString& name, const QStringList& known);

} // namespace tiebreak

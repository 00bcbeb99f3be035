#include "app/base/json/repair.h"

#include "app/base/json/structure.h"

#include <QString>

#include <simdjson.h>

#include <charconv>

namespace tiebreak {
namespace {

/// The code unit of a \uXXXX escape at the start of `text`, or 0.
char16_t escapedUnit(std::string_view text)
{
    unsigned unit = 0;
    if (text.size() >= 6 && text.starts_with("\\u"))
        std::from_chars(text.data() + 2, text.data() + 6, unit, 16);
    return static_cast<char16_t>(unit);
}

void appendString(RepairedJson& out, std::string_view string)
{
    while (!string.empty()) {
        const char16_t unit = escapedUnit(string);
        std::size_t length = string.front() == '\\' ? std::min<std::size_t>(2, string.size()) : 1;
        if (QChar::isHighSurrogate(unit) && QChar::isLowSurrogate(escapedUnit(string.substr(6)))) {
            length = 12;
            out.text += string.substr(0, length);
        } else if (QChar::isSurrogate(unit)) {
            length = 6;
            out.text += "\\ufffd";
            out.hadHalfCharacter = true;
        } else {
            out.text += string.front() == '\t' ? "\\t" : string.substr(0, length);
        }
        string.remove_prefix(length);
    }
}

void appendWord(std::string& out, std::string_view word)
{
    const std::string_view magnitude = word.substr(word.starts_with('-') ? 1 : 0);
    constexpr std::size_t safeDigits = 18;
    if (magnitude == "NaN" || magnitude == "Infinity")
        out += "null";
    else if (magnitude.size() > safeDigits && magnitude.find_first_not_of("0123456789") == notFound)
        out.append("\"").append(word).append("\"");
    else
        out += word;
}

} // namespace

RepairedJson repairJson(std::string_view json)
{
    RepairedJson out{.wasWindows1252 = !isUtf8(json)};
    const std::string decoded = asUtf8(json);
    const std::string_view text = decoded;
    for (std::size_t at = 0; at < text.size();) {
        const bool isString = text[at] == '"';
        const std::size_t end = isString ? endOfString(text, at) : text.find_first_of("\"{}[],: \t\r\n", at);
        const std::string_view token = text.substr(at, std::max<std::size_t>(end - at, 1));
        if (isString)
            appendString(out, token);
        else
            appendWord(out.text, token);
        at += token.size();
    }
    return out;
}

bool isUtf8(std::string_view bytes)
{
    return simdjson::validate_utf8(bytes.data(), bytes.size());
}

std::string asUtf8(std::string_view bytes)
{
    if (isUtf8(bytes))
        return std::string(bytes);
    // Windows-1252 differs from Latin-1 only in these 32 characters. Qt 6.4 decodes it only when it is built with ICU.
    constexpr std::u16string_view from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes.data(), static_cast<qsizetype>(bytes.size()));
    for (QChar& c : text) {
        if (c.unicode() >= 0x80 && c.unicode() < 0xa0)
            c = from0x80[c.unicode() - 0x80];
    }
    return text.toStdString();
}

} // namespace tiebreak

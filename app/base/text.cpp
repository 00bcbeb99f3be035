#include "app/base/text.h"

#include "app/base/messages.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <numeric>
#include <span>

namespace tiebreak {
namespace {

constexpr bool isPlain(char c)
{
    return static_cast<signed char>(c) >= ' ';
}

std::string foldCodePoint(char32_t codePoint)
{
    switch (QChar::toCaseFolded(codePoint)) {
    case U'œ': return "oe";
    case U'æ': return "ae";
    case U'ß': return "ss";
    case U'ø': return "o";
    case U'ł': return "l";
    case U'đ': return "d";
    case U'ı': return "i";
    case U'‘':
    case U'’': return "'";
    case U'“':
    case U'”': return "\"";
    default: break;
    }
    if (QChar::category(codePoint) == QChar::Punctuation_Dash)
        return "-";
    QString parts = QString::fromUcs4(&codePoint, 1).normalized(QString::NormalizationForm_KD).toCaseFolded();
    parts.removeIf([](QChar c) { return c.category() == QChar::Mark_NonSpacing; });
    return parts.toStdString();
}

void appendFoldedCodePoint(std::string& out, char32_t codePoint)
{
    // Latin, Greek, Cyrillic and punctuation are folded once in advance. Normalizing each character as it comes would
    // take most of the time of indexing French text.
    static const auto common = [] {
        std::vector<std::string> table(0x2100);
        for (char32_t c = 0x80; c < table.size(); ++c)
            table[c] = foldCodePoint(c);
        return table;
    }();
    out += codePoint < common.size() ? common[codePoint] : foldCodePoint(codePoint);
}

template <typename Number>
std::string shortest(Number number)
{
    std::array<char, 48> digits{};
    const bool plain = number == 0 || (std::abs(number) >= Number(1e-7) && std::abs(number) < Number(1e16));
    const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, format).ptr};
}

qsizetype editDistance(const QString& from, const QString& to)
{
    std::vector<qsizetype> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = costs[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const qsizetype substitution = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(costs[i], std::min({costs[i] + 1, costs[i - 1] + 1, substitution}));
        }
    }
    return costs.back();
}

} // namespace

bool isAscii(std::string_view text)
{
    // Without an early exit, the compiler can test many bytes at once.
    unsigned char bits = 0;
    for (const char c : text)
        bits |= static_cast<unsigned char>(c);
    return bits < 0x80;
}

std::size_t plainLength(std::string_view text)
{
    // Subtracting a space from each byte of a word sets the high bit of a control character.
    constexpr std::uint64_t spaces = 0x2020202020202020;
    constexpr std::uint64_t highBits = 0x8080808080808080;
    std::size_t length = 0;
    for (std::array<std::uint64_t, 2> words{}; length + sizeof words <= text.size(); length += sizeof words) {
        std::memcpy(words.data(), text.data() + length, sizeof words);
        if (((words[0] | (words[0] - spaces) | words[1] | (words[1] - spaces)) & highBits) != 0)
            break;
    }
    while (length < text.size() && isPlain(text[length]))
        ++length;
    return length;
}

std::string replaced(std::string text, std::string_view placeholder, std::string_view value)
{
    for (auto at = text.find(placeholder); at != std::string::npos; at = text.find(placeholder, at + value.size()))
        text.replace(at, placeholder.size(), value);
    return text;
}

void appendFolded(std::string& out, std::string_view text)
{
    while (!text.empty()) {
        const std::size_t ascii = plainLength(text);
        out.append(text.substr(0, ascii));
        const std::span<char> added = std::span(out).last(ascii);
        std::ranges::transform(added, added.begin(), lowerAscii);
        text.remove_prefix(ascii);
        if (text.empty())
            return;

        const auto lead = static_cast<unsigned char>(text.front());
        if (lead < ' ') {
            out += ' ';
            text.remove_prefix(1);
            continue;
        }
        const auto length = std::min<std::size_t>(std::countl_one(lead), text.size());
        char32_t codePoint = lead & (0xffU >> (length + 1));
        for (const char continuation : text.substr(1, length - 1))
            codePoint = (codePoint << 6U) | (static_cast<unsigned char>(continuation) & 0x3fU);
        appendFoldedCodePoint(out, std::min<char32_t>(codePoint, QChar::LastValidCodePoint));
        text.remove_prefix(length);
    }
}

std::string folded(std::string_view text)
{
    std::string out;
    appendFolded(out, text);
    return out;
}

std::string caseFolded(std::string_view text)
{
    if (isAscii(text))
        return folded(text);
    return toQString(text).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
}

std::optional<double> parseNumber(std::string_view text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return std::nullopt;
    return number;
}

std::string formatNumber(double number)
{
    return shortest(number);
}

std::string formatNumber(float number)
{
    return shortest(number);
}

std::optional<bool> parseBoolean(std::string_view text)
{
    const std::string word = caseFolded(text);
    if (word == "yes" || word == "true" || word == "1")
        return true;
    if (word == "no" || word == "false" || word == "0")
        return false;
    return std::nullopt;
}

QString elided(const QString& text, qsizetype longest)
{
    if (text.size() <= longest)
        return text;
    return text.left(text[longest - 1].isLowSurrogate() ? longest - 2 : longest - 1) + "…";
}

QString readableName(std::string_view key)
{
    QString name = toQString(key).replace('_', ' ');
    if (!name.isEmpty())
        name[0] = name[0].toUpper();
    return name;
}

Message didYouMean(const QString& name, const QStringList& known)
{
    if (known.isEmpty())
        return {};
    const QString typed = name.left(100).toCaseFolded();
    const auto distance = [&](const QString& candidate) {
        const QString other = candidate.toCaseFolded();
        return typed.size() > 2 && other.contains(typed) ? 1 : editDistance(typed, other);
    };
    const QString& nearest = *std::ranges::min_element(known, {}, distance);
    // A wild guess, such as “yes” for 0.01, would be worse than none.
    constexpr qsizetype mostListed = 15;
    if (std::cmp_greater(distance(nearest), std::max(typed.size(), nearest.size()) / 2) && known.size() <= mostListed)
        return msg::possibleNames(known.join(", "));
    return msg::nearestName(nearest);
}

} // namespace tiebreak

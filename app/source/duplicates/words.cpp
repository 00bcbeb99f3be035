#include "app/source/duplicates/words.h"

#include "app/base/text.h"
#include "app/source/formats/names.h"
#include "app/source/index/work_keys.h"

#include <QRegularExpression>

namespace tiebreak {
namespace {

std::string withoutMarkup(std::string_view text)
{
    static const QRegularExpression tag(R"((?:<|&lt;)/?[a-zA-Z][\w:]*(?: [\w:-]+=[^<>]*| ?/)?(?:>|&gt;))");
    static const QRegularExpression entity(
        R"(&(?:amp;)?(?:#(\d{1,6})|#x([\da-fA-F]{1,5})|(\w)(?:acute|grave|circ|uml|tilde|cedil|ring|slash)|)"
        R"((alpha|beta|gamma|delta|kappa|mu|omega)|[a-zA-Z]{2,8});)");
    const QString untagged = toQString(text).remove(tag);
    QString plain;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& found : entity.globalMatch(untagged)) {
        plain += untagged.sliced(end, found.capturedStart() - end);
        const char32_t code = found.captured(1).toUInt() + found.captured(2).toUInt(nullptr, 16);
        const QString letters = found.captured(3) + found.captured(4);
        plain += code != 0 ? QString::fromUcs4(&code, 1) : letters.isEmpty() ? QString(' ') : letters;
        end = found.capturedEnd();
    }
    return (plain + untagged.sliced(end)).toStdString();
}

std::string withPlainLetters(const std::string& foldedText)
{
    static const std::map<char16_t, QString> spelled{{u'α', "alpha"}, {u'β', "beta"}, {u'γ', "gamma"}, {u'δ', "delta"},
                                                     {u'κ', "kappa"}, {u'μ', "mu"},   {u'ω', "omega"}, {u'ß', "ss"},
                                                     {u'ø', "o"},     {u'ł', "l"},    {u'ı', "i"},     {u'đ', "d"}};
    QString plain;
    for (const QChar letter : toQString(foldedText)) {
        if (const auto found = spelled.find(letter.unicode()); found != spelled.end())
            plain += found->second;
        else
            plain += letter.isLetterOrNumber() || letter.isMark() || letter.isSurrogate() ? letter : QChar(' ');
    }
    return plain.toStdString();
}

} // namespace

std::string plainWords(std::string_view text)
{
    const bool mayHaveMarkup = text.find('<') != std::string_view::npos || text.find('&') != std::string_view::npos;
    std::string letters = mayHaveMarkup ? folded(withoutMarkup(text)) : folded(text);
    if (!isAscii(letters))
        letters = withPlainLetters(letters);
    std::string words;
    words.reserve(letters.size());
    for (const char c : letters) {
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) >= 0x80)
            words += c;
        else if (!words.empty() && words.back() != ' ')
            words += ' ';
    }
    if (words.ends_with(' '))
        words.pop_back();
    return words;
}

std::vector<std::string_view> splitAtSpaces(std::string_view words)
{
    std::vector<std::string_view> parts;
    while (!words.empty()) {
        parts.push_back(words.substr(0, words.find(' ')));
        words.remove_prefix(std::min(parts.back().size() + 1, words.size()));
    }
    return parts;
}

std::string withoutSpaces(std::string words)
{
    std::erase(words, ' ');
    return words;
}

std::string bareDoi(std::string_view written)
{
    std::string doi = normalizedDoi(written);
    doi = doi.substr(0, doi.find(' '));
    doi.erase(doi.find_last_not_of(".,;") + 1);
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(doi)).toStdString();
}

WordList::WordList(std::string_view name)
{
    const std::string all = scalarText(member(knownNames("duplicates"), name));
    for (const std::string_view word : splitAtSpaces(all))
        words_.emplace(word);
}

bool isFiller(std::string_view word)
{
    static const WordList fillers("fillers");
    return word.size() <= 4 && fillers.contains(word);
}

} // namespace tiebreak

#include "app/source/formats/names.h"

#include "app/base/atomic_file.h"
#include "app/base/text.h"
#include "app/source/formats/lines.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <set>

namespace tiebreak {
namespace {

Json firstMatch(const QRegularExpression& pattern, const std::vector<std::string>& texts)
{
    for (const std::string& text : texts) {
        if (const QRegularExpressionMatch match = pattern.match(toQString(text)); match.hasMatch())
            return match.captured(1).toStdString();
    }
    return {};
}

Json listOf(const std::vector<std::string>& texts, const QRegularExpression& separator)
{
    // Scopus puts each author's number after the name.
    static const QRegularExpression number(R"(\s*\(\d{6,}\)$)");
    Json list = Json::array();
    for (const std::string& text : texts) {
        for (const QString& part :
             texts.size() == 1 ? toQString(text).split(separator) : QStringList{toQString(text)}) {
            if (const QString item = part.trimmed().remove(number); !item.isEmpty())
                list.push_back(item.toStdString());
        }
    }
    return list.empty() ? Json() : list;
}

Json authorsIn(const std::vector<std::string>& texts)
{
    static const QRegularExpression plain("[;|]");
    static const QRegularExpression spelledOut(R"(\s+and\s+)");
    // Embase writes "Liu R., Adler D.G.", and PubMed the same without the dots.
    static const QRegularExpression afterInitials(R"((?<=\p{Lu}\.|\s\p{Lu}|\s\p{Lu}\p{Lu}),)");
    const QString first = toQString(texts.front());
    return listOf(texts, first.contains(plain) ? plain : first.contains(spelledOut) ? spelledOut : afterInitials);
}

} // namespace

const Json& knownNames(std::string_view section)
{
    static const Json names = parseJson(readWholeFile(":/formats/names.json", largestRecord));
    return member(names, section);
}

std::string plainName(std::string_view heading)
{
    std::string name = caseFolded(heading);
    std::erase_if(name, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0 && c != '.' && c != '#'; });
    return name;
}

const Json& exportWith(const std::vector<std::string>& headings)
{
    std::set<std::string> present;
    std::ranges::transform(headings, std::inserter(present, present.end()), plainName);
    for (const Json& known : knownNames("exports")) {
        if (std::ranges::all_of(known["marks"],
                                [&](const Json& mark) { return present.contains(plainName(scalarText(mark))); }))
            return known;
    }
    return knownNames({});
}

Json referenceValue(std::string_view field, const std::vector<std::string>& texts)
{
    static const QRegularExpression year(R"((?<!\d)((?:1[4-9]|20)\d\d)(?:(?!\d)|(?=\d{4}$)))");
    // MEDLINE marks each of an article's identifiers with its kind, and Rayyan may run the next tag into a DOI.
    static const QRegularExpression doi(R"((?:^|doi\.org/|doi:\s*)(10\.\d{4,9}/\S+)(?: \[doi\]$|$|\s\s))",
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression betweenKeywords("[;|]");
    if (texts.empty())
        return {};
    if (field == "year") {
        const Json digits = firstMatch(year, texts);
        return digits.is_null() ? digits : parseJson(scalarText(digits));
    }
    if (field == "doi")
        return firstMatch(doi, texts);
    if (field == "authors")
        return authorsIn(texts);
    if (field == "keywords")
        return listOf(texts, betweenKeywords);
    std::string text = texts.front();
    for (std::size_t at = 1; field == "abstract" && at < texts.size(); ++at)
        text.append(" ").append(texts[at]);
    return text;
}

void addReferenceFields(Json found, Json& record)
{
    const std::string first = scalarText(member(found, "first_page"));
    const std::string last = scalarText(member(found, "last_page"));
    if (!first.empty() && !found.contains("pages") && member(record, "pages").is_null())
        found["pages"] = last.empty() ? first : first + '-' + last;
    found.erase("first_page");
    found.erase("last_page");
    record.update(found);
}

} // namespace tiebreak

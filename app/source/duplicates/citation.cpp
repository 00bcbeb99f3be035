#include "app/source/duplicates/citation.h"

#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/source/duplicates/words.h"
#include "app/source/index/columns.h"

#include <QRegularExpression>

#include <charconv>

namespace tiebreak {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

/// MEDLINE puts a translated title in brackets, and Ovid adds remarks in brackets after a title.
std::string_view withoutRemarks(std::string_view title)
{
    constexpr std::size_t shortestTitle = 12;
    for (;;) {
        const std::size_t last = title.find_last_not_of(". ");
        const std::size_t open = title.rfind('[');
        if (last == std::string_view::npos || title[last] != ']' || open == std::string_view::npos ||
            open < shortestTitle)
            return title;
        title = title.substr(0, open);
    }
}

void readTitle(std::string_view written, Citation& citation)
{
    static const WordList notices("notices");
    static const WordList generic("generic");
    static const QRegularExpression pointer(R"(\(vol \w+, (?:pg|artn) |\(retraction of)",
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t longestCompared = 600;
    written = written.substr(0, longestCompared);
    citation.title = plainWords(withoutRemarks(written));
    const std::vector<std::string_view> words = splitAtSpaces(citation.title);
    for (const std::string_view word : words)
        citation.titleLetters += word == "and" ? "" : word;
    const std::string& letters = citation.titleLetters;
    for (std::size_t at = 0; at + 3 <= letters.size(); ++at) {
        std::uint32_t run = 0;
        std::memcpy(&run, &letters[at], 3);
        citation.trigrams.set(mixBits(run) % citation.trigrams.size());
    }
    citation.trigramCount = citation.trigrams.count();
    if (words.empty())
        return;
    citation.isNotice = notices.contains(words.front()) || words.back() == "reply" || words.back() == "erratum" ||
                        (written.find('(') != std::string_view::npos && toQString(written).contains(pointer));
    citation.isGeneric =
        (words.size() == 1 && isAscii(letters)) ||
        std::ranges::all_of(words, [](std::string_view word) { return isFiller(word) || generic.contains(word); });
}

/// Names come as "Berg, Ida", "Berg IK" or "Ida Berg".
std::string_view familyNameIn(std::string_view name)
{
    if (const std::size_t comma = name.find(','); comma != std::string_view::npos)
        return name.substr(0, comma);
    const std::size_t space = name.rfind(' ');
    if (space == std::string_view::npos)
        return name;
    const std::string_view last = name.substr(space + 1);
    const bool isInitials = std::ranges::none_of(last, [](char c) { return c >= 'a' && c <= 'z'; }) &&
                            (last.size() <= 3 || last.ends_with('.'));
    return isInitials ? name.substr(0, space) : last;
}

void readAuthors(const Chunk& chunk, std::size_t row, Citation& citation)
{
    static const WordList particles("name_particles");
    constexpr std::size_t mostCompared = 12;
    for (const Code code : chunk.codesAt(row).first(std::min(chunk.codesAt(row).size(), mostCompared))) {
        const std::string family = plainWords(familyNameIn(trimmed(chunk.texts[code])));
        for (const std::string_view word : splitAtSpaces(family)) {
            if (word.size() > 1 && !particles.contains(word))
                citation.authors.push_back(hashBytes(word));
        }
        if (citation.firstAuthor.empty())
            citation.firstAuthor = citation.authors;
    }
    std::ranges::sort(citation.firstAuthor);
    std::ranges::sort(citation.authors);
}

std::string_view takeDigits(std::string_view& text)
{
    text.remove_prefix(std::min(text.find_first_of(decimalDigits), text.size()));
    const std::string_view digits = text.substr(0, text.find_first_not_of(decimalDigits));
    text.remove_prefix(digits.size());
    return digits;
}

std::uint32_t firstNumberIn(std::string_view text)
{
    const std::string_view digits = takeDigits(text);
    std::uint32_t number = 0;
    std::from_chars(digits.begin(), digits.end(), number);
    return number;
}

void readPages(std::string_view pages, Citation& citation)
{
    // A spreadsheet turns "10-18" into "Oct-18", and some databases give the number of pages as "9p".
    static const QRegularExpression noPages(
        R"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|^\d+ ?p|^\d{4}-\d\d-\d\d|/)");
    if (pages.find_first_not_of("0123456789-") != std::string_view::npos || std::ranges::count(pages, '-') > 1) {
        if (toQString(pages).contains(noPages))
            return;
    }
    const std::string first(takeDigits(pages));
    const std::string last(takeDigits(pages));
    citation.firstPage = firstNumberIn(first);
    // MEDLINE shortens 187-192 to 187-92.
    if (!last.empty())
        citation.lastPage = firstNumberIn(first.substr(0, first.size() - std::min(first.size(), last.size())) + last);
}

std::uint64_t doiIn(std::string_view written)
{
    const std::string doi = bareDoi(written);
    return doi.empty() ? 0 : hashBytes(doi);
}

} // namespace

Pagination::Pagination(const Table& table, Row row)
    : volume(table.text("volume", row)), issue(table.text("issue", row)), pages(table.text("pages", row))
{
    // RIS keeps these under its own tags.
    if (volume.empty() && issue.empty() && pages.empty()) {
        volume = table.text("ris.VL", row);
        issue = table.text("ris.IS", row);
        pages = table.text("ris.SP", row);
        if (const std::string last = table.text("ris.EP", row); !pages.empty() && !last.empty())
            pages += '-' + last;
    }
}

CitationReader::CitationReader(const Index& index)
    : index_(index),
      authors_(index.table().column("authors")),
      venues_(index.table().column(index.table().has("venue") ? "venue" : "journal"))
{
}

Citation CitationReader::read(Row row) const
{
    constexpr std::size_t shortestAccession = 7;
    const Table& table = index_.table();
    const Codebook& codebook = index_.codebook();
    const Place at = table.place(row);
    Citation citation{.row = row,
                      .file = static_cast<std::uint32_t>(table.word(columns::file, row)),
                      .doi = doiIn(table.view(codebook.doiField, row)),
                      .year = firstNumberIn(table.text(codebook.yearField, row)),
                      .abstract = table.view(codebook.textField, row)};
    if (table.view(columns::id, row).size() >= shortestAccession)
        citation.accession = table.word(columns::idHash, row);
    readTitle(table.view(codebook.titleField, row), citation);
    readAuthors(authors_.chunks[at.segment], at.row, citation);

    const std::string_view venue = venues_.chunks[at.segment].view(at.row);
    citation.venue = plainWords(venue.substr(0, venue.find_first_of(":=([", 1)));
    const Pagination written(table, row);
    const std::string volume = folded(written.volume);
    const std::string issue = folded(written.issue);
    const std::string pages = folded(written.pages);
    citation.volume = firstNumberIn(volume);
    citation.isInSupplement =
        (volume + issue).find("sup") != std::string::npos || pages.starts_with('s') || pages.starts_with('a');
    citation.issue = citation.isInSupplement ? 0 : firstNumberIn(issue);
    readPages(pages, citation);
    return citation;
}

} // namespace tiebreak

#include "app/source/duplicates/evidence.h"

#include "app/source/duplicates/words.h"

namespace tiebreak {
namespace {

using WordViews = std::vector<std::string_view>;

Sign signOf(std::uint64_t first, std::uint64_t second)
{
    if (first == 0 || second == 0)
        return Sign::Unknown;
    return first == second ? Sign::Same : Sign::Different;
}

template <typename Items>
std::size_t countShared(const Items& first, const Items& second)
{
    Items shared;
    std::ranges::set_intersection(first, second, std::back_inserter(shared));
    return shared.size();
}

WordViews keyWordsOf(std::string_view words)
{
    WordViews all = splitAtSpaces(words);
    std::erase_if(all, isFiller);
    return all;
}

bool hasDigit(std::string_view word)
{
    return word.find_first_of("0123456789") != std::string_view::npos;
}

/// Whether two long words differ by one letter, as "randomised" and "randomized" do.
bool isRespelled(std::string_view first, std::string_view second)
{
    constexpr std::size_t shortest = 5;
    if (std::min(first.size(), second.size()) < shortest || first[0] != second[0] || hasDigit(first) ||
        hasDigit(second))
        return first == second;
    const auto start = std::ranges::mismatch(first, second).in1 - first.begin();
    first.remove_prefix(start);
    second.remove_prefix(start);
    const auto [restOfFirst, restOfSecond] =
        std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend());
    return first.rend() - restOfFirst <= 1 && second.rend() - restOfSecond <= 1;
}

std::string numbersIn(std::string_view title)
{
    std::string numbers;
    for (const std::string_view word : splitAtSpaces(title)) {
        if (word.size() <= 4 && word.find_first_not_of("ivx") == std::string_view::npos)
            numbers += word;
        std::ranges::copy_if(word, std::back_inserter(numbers), [](char c) { return c >= '0' && c <= '9'; });
    }
    return numbers;
}

bool isSpelledAlike(std::string_view first, std::string_view second)
{
    return std::ranges::equal(keyWordsOf(first), keyWordsOf(second), isRespelled);
}

bool hasWords(const std::string& whole, const std::string& part)
{
    return whole.size() > part.size() && (' ' + whole + ' ').find(' ' + part + ' ') != std::string::npos;
}

TitleMatch compareTitles(const Citation& first, const Citation& second, double similarity)
{
    constexpr double leastSimilarity = 0.75;
    constexpr std::size_t shortestContained = 20;
    const auto [shorter, longer] =
        std::minmax(first.titleLetters, second.titleLetters,
                    [](const auto& one, const auto& other) { return one.size() < other.size(); });
    if (shorter.empty())
        return TitleMatch::Unknown;
    if (shorter == longer || (similarity >= leastSimilarity && isSpelledAlike(first.title, second.title)))
        return TitleMatch::Same;
    if (shorter.size() >= shortestContained &&
        (hasWords(first.title, second.title) || hasWords(second.title, first.title)))
        return TitleMatch::Contained;
    return similarity >= leastSimilarity ? TitleMatch::Close : TitleMatch::Different;
}

Sign compareAuthors(const Citation& first, const Citation& second)
{
    if (first.authors.empty() || second.authors.empty())
        return Sign::Unknown;
    const std::size_t shared = countShared(first.authors, second.authors);
    const std::size_t fewer = std::min(first.authors.size(), second.authors.size());
    const bool hasSameFirst = countShared(first.firstAuthor, second.firstAuthor) > 0;
    if (hasSameFirst ? 2 * shared >= fewer : shared > 1 && 4 * shared >= 3 * fewer)
        return Sign::Same;
    return shared > 0 ? Sign::Close : Sign::Different;
}

/// An abbreviation has the word's first letter and some of the others in their order, as "natl" has of "national".
bool abbreviates(std::string_view first, std::string_view second)
{
    if (first.size() > second.size())
        std::swap(first, second);
    std::size_t found = 0;
    for (const char letter : second)
        found += found < first.size() && letter == first[found] ? 1 : 0;
    return first[0] == second[0] && found == first.size();
}

Sign compareVenues(const Citation& first, const Citation& second)
{
    if (first.venue.empty() || second.venue.empty())
        return Sign::Unknown;
    if (first.venue == second.venue)
        return Sign::Same;
    WordViews fewer = keyWordsOf(first.venue);
    WordViews more = keyWordsOf(second.venue);
    if (fewer.size() > more.size())
        std::swap(fewer, more);
    std::string initials;
    for (const std::string_view word : more)
        initials += word[0];
    if (std::ranges::equal(fewer, more, abbreviates) || fewer == WordViews{initials})
        return Sign::Same;
    const bool beginsAlike =
        fewer.size() > 1 && std::ranges::equal(fewer, std::span(more).first(fewer.size()), abbreviates);
    return beginsAlike ? Sign::Close : Sign::Different;
}

Sign comparePages(const Citation& first, const Citation& second)
{
    constexpr std::uint32_t lowestArticleNumber = 10000;
    const Sign start = signOf(first.firstPage, second.firstPage);
    if (start == Sign::Same)
        return signOf(first.lastPage, second.lastPage) == Sign::Different ? Sign::Close : Sign::Same;
    // One database may give an article's number where another gives the pages of its PDF.
    const auto isNumberFor = [](const Citation& numbered, const Citation& paged) {
        return paged.lastPage != 0 && numbered.lastPage == 0 &&
               (paged.firstPage == 1 || numbered.firstPage >= lowestArticleNumber);
    };
    return isNumberFor(first, second) || isNumberFor(second, first) ? Sign::Unknown : start;
}

} // namespace

Evidence::Evidence(const Citation& first, const Citation& second)
    : titleSimilarity(tiebreak::titleSimilarity(first, second)),
      title(compareTitles(first, second, titleSimilarity)),
      doi(signOf(first.doi, second.doi)),
      authors(compareAuthors(first, second)),
      year(signOf(first.year, second.year)),
      venue(compareVenues(first, second)),
      volume(signOf(first.volume, second.volume)),
      issue(signOf(first.issue, second.issue)),
      pages(comparePages(first, second))
{
    if (year == Sign::Different && (first.year == second.year + 1 || second.year == first.year + 1))
        year = Sign::Close;
    numbersDiffer = title == TitleMatch::Close && numbersIn(first.title) != numbersIn(second.title);
}

double titleSimilarity(const Citation& first, const Citation& second)
{
    const std::size_t total = first.trigramCount + second.trigramCount;
    return total == 0
               ? 0
               : 2.0 * static_cast<double>((first.trigrams & second.trigrams).count()) / static_cast<double>(total);
}

Sign compareAbstracts(const Citation& first, const Citation& second)
{
    constexpr std::size_t shortest = 150;
    constexpr std::size_t longestRead = 4000;
    if (std::min(first.abstract.size(), second.abstract.size()) < shortest)
        return Sign::Unknown;
    if (first.abstract == second.abstract)
        return Sign::Same;
    const std::array texts{plainWords(first.abstract.substr(0, longestRead)),
                           plainWords(second.abstract.substr(0, longestRead))};
    std::array words{keyWordsOf(texts[0]), keyWordsOf(texts[1])};
    for (WordViews& some : words)
        std::ranges::sort(some);
    const double share = static_cast<double>(countShared(words[0], words[1])) /
                         static_cast<double>(std::max<std::size_t>(std::min(words[0].size(), words[1].size()), 1));
    if (share >= 0.9)
        return Sign::Same;
    return share >= 0.5 ? Sign::Close : Sign::Different;
}

} // namespace tiebreak

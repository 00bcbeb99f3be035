#include "app/source/duplicates/judgment.h"

#include "app/source/duplicates/evidence.h"

namespace tiebreak {
namespace {

bool isAlike(Sign sign)
{
    return sign == Sign::Same || sign == Sign::Close;
}

class PairJudge {
public:
    using enum Judgment::Kind;

    PairJudge(const Citation& first, const Citation& second) : first_(first), second_(second), signs_(first, second) {}

    Judgment::Kind verdict() const
    {
        if (isSameEntry())
            return Sure;
        if (first_.isNotice != second_.isNotice && signs_.title != TitleMatch::Unknown)
            return (signs_.doi == Sign::Same || isSamePlace()) && signs_.authors != Sign::Different ? Possible
                                                                                                    : Distinct;
        switch (signs_.title) {
        case TitleMatch::Same: return isTitleTelling() ? withTellingTitle() : withCommonTitle();
        case TitleMatch::Contained:
        case TitleMatch::Close: return withSimilarTitle();
        case TitleMatch::Unknown:
        case TitleMatch::Different: break;
        }
        return withoutTitle();
    }

    float strength() const
    {
        const std::array all{signs_.doi,   signs_.doi,    signs_.authors, signs_.year,
                             signs_.venue, signs_.volume, signs_.issue,   signs_.pages};
        return static_cast<float>(std::ranges::count(all, Sign::Same) - std::ranges::count(all, Sign::Different)) +
               3 * static_cast<float>(signs_.titleSimilarity);
    }

    /// Counts the signs that the two records were published in different places.
    std::ptrdiff_t objections() const
    {
        return std::ranges::count(std::array{signs_.doi, signs_.year, signs_.volume, signs_.issue, signs_.pages},
                                  Sign::Different);
    }

    bool hasOtherTitles() const { return signs_.title == TitleMatch::Different || signs_.numbersDiffer; }

private:
    /// A database keeps its own id for a record, whatever else it corrects between two exports.
    bool isSameEntry() const
    {
        const bool isRelated =
            signs_.title == TitleMatch::Same || signs_.title == TitleMatch::Contained ||
            (signs_.title == TitleMatch::Close && !signs_.numbersDiffer) || signs_.doi == Sign::Same ||
            (signs_.authors == Sign::Same && signs_.venue == Sign::Same && signs_.year != Sign::Different);
        return first_.accession != 0 && first_.accession == second_.accession && isRelated &&
               signs_.authors != Sign::Different && (first_.file != second_.file || objections() == 0);
    }

    bool isTitleTelling() const
    {
        constexpr std::size_t shortest = 25;
        constexpr std::size_t shortestNotice = 50;
        return !first_.isGeneric && first_.titleLetters.size() >= (first_.isNotice ? shortestNotice : shortest);
    }

    bool isSamePlace() const
    {
        const bool isSameVolume =
            signs_.volume == Sign::Same
                ? signs_.year == Sign::Same || signs_.venue != Sign::Different
                : signs_.year == Sign::Same && signs_.venue == Sign::Same && signs_.volume == Sign::Unknown;
        return isAlike(signs_.pages) && isSameVolume && signs_.year != Sign::Different;
    }

    /// Several letters or conference abstracts may share a page, but two articles never share all of theirs.
    bool fillsSamePages() const
    {
        constexpr std::uint32_t longestArticle = 60;
        return isSamePlace() && first_.lastPage == second_.lastPage && first_.lastPage >= first_.firstPage + 2 &&
               first_.lastPage <= first_.firstPage + longestArticle && !isInSupplement();
    }

    bool isInSupplement() const { return first_.isInSupplement || second_.isInSupplement; }

    /// A record that was made before its article had a place in the journal may have the year before.
    bool isAheadOfPrint() const
    {
        return signs_.venue == Sign::Same && (first_.volume == 0) != (second_.volume == 0) && !isInSupplement();
    }

    Judgment::Kind withTellingTitle() const
    {
        if (signs_.doi == Sign::Same)
            return signs_.authors == Sign::Different && signs_.pages == Sign::Different ? Possible : Sure;
        if (isSamePlace())
            return signs_.doi != Sign::Different ||
                           (signs_.authors == Sign::Same && (!first_.isNotice || fillsSamePages()))
                       ? Sure
                       : Possible;
        if (signs_.authors == Sign::Different)
            return objections() == 0 ? Possible : Distinct;
        if (objections() > 0)
            return signs_.year != Sign::Different || objections() == 1 ? Possible : Distinct;
        const bool isSameVenue = signs_.venue != Sign::Different || signs_.volume == Sign::Same;
        const bool isSameTime = signs_.year != Sign::Close || signs_.volume == Sign::Same || isAheadOfPrint();
        return isSameVenue && isSameTime && hasNoOtherAuthors() ? Sure : Possible;
    }

    bool hasNoOtherAuthors() const
    {
        return signs_.authors == Sign::Same ||
               (signs_.authors == Sign::Unknown && compareAbstracts(first_, second_) != Sign::Different);
    }

    Judgment::Kind withCommonTitle() const
    {
        if (signs_.authors == Sign::Different)
            return signs_.doi == Sign::Same && !first_.isGeneric ? Possible : Distinct;
        if (signs_.doi == Sign::Same)
            return signs_.pages == Sign::Different || signs_.authors == Sign::Close ? Possible : Sure;
        if (isSamePlace()) {
            const bool isOneItem = signs_.authors == Sign::Same || !first_.isGeneric;
            return isOneItem && objections() == 0 ? Sure : Possible;
        }
        if (objections() > 0 || (first_.isGeneric && (signs_.authors != Sign::Same || signs_.venue == Sign::Different)))
            return signs_.authors == Sign::Same && !first_.isGeneric && objections() == 1 ? Possible : Distinct;
        const bool isPlain =
            !first_.isGeneric && !first_.isNotice && signs_.year == Sign::Same && signs_.venue != Sign::Different;
        if (isPlain && hasNoOtherAuthors())
            return Sure;
        return signs_.authors != Sign::Unknown || isAlike(signs_.year) ? Possible : Distinct;
    }

    Judgment::Kind withSimilarTitle() const
    {
        const bool isContained = signs_.title == TitleMatch::Contained;
        if (signs_.doi == Sign::Same || isSamePlace()) {
            // A supplement's abstracts may share a DOI, a page and their authors, and differ by one word.
            const bool isOneItem =
                fillsSamePages() || (!isInSupplement() && !signs_.numbersDiffer && signs_.doi == Sign::Same) ||
                (isContained && (signs_.doi == Sign::Same || compareAbstracts(first_, second_) != Sign::Different));
            const bool hasSameAuthors = signs_.authors == Sign::Same ||
                                        (signs_.authors == Sign::Unknown && signs_.doi == Sign::Same && isContained);
            if (isOneItem && hasSameAuthors && objections() == 0)
                return Sure;
            return signs_.authors == Sign::Different && signs_.doi != Sign::Same && !fillsSamePages() && !isContained
                       ? Distinct
                       : Possible;
        }
        constexpr double nearlySame = 0.9;
        if (signs_.authors == Sign::Different || signs_.year == Sign::Different ||
            (signs_.numbersDiffer && signs_.authors != Sign::Same))
            return Distinct;
        const bool isNearlySame = isContained || signs_.titleSimilarity >= nearlySame;
        if (signs_.authors == Sign::Unknown)
            return isNearlySame && objections() == 0 && signs_.year != Sign::Unknown ? Possible : Distinct;
        return objections() <= (isNearlySame && !signs_.numbersDiffer && signs_.doi != Sign::Different ? 1 : 0)
                   ? Possible
                   : Distinct;
    }

    /// One title may be missing, or a translation of the other.
    Judgment::Kind withoutTitle() const
    {
        const bool isMissing = signs_.title == TitleMatch::Unknown;
        if (signs_.doi == Sign::Same) {
            if (signs_.authors == Sign::Different)
                return fillsSamePages() ? Possible : Distinct;
            const bool isOneItem = isMissing ? !isInSupplement() : signs_.authors == Sign::Same && fillsSamePages();
            if (isOneItem && objections() == 0)
                return Sure;
            return signs_.pages == Sign::Different ? Distinct : Possible;
        }
        if (signs_.doi == Sign::Different || !isAlike(signs_.authors))
            return Distinct;
        if (signs_.authors == Sign::Same && fillsSamePages() && signs_.venue == Sign::Same)
            return Sure;
        const bool isSameText = objections() == 0 && compareAbstracts(first_, second_) == Sign::Same;
        return isSameText || (isSamePlace() && (signs_.authors == Sign::Same || fillsSamePages())) ? Possible
                                                                                                   : Distinct;
    }

    const Citation& first_;
    const Citation& second_;
    Evidence signs_;
};

/// Most pairs have so little in common that a closer look would only cost time.
bool haveSomethingInCommon(const Citation& first, const Citation& second)
{
    constexpr double leastSimilarity = 0.35;
    return (first.doi != 0 && first.doi == second.doi) ||
           (first.accession != 0 && first.accession == second.accession) ||
           (first.firstPage != 0 && first.firstPage == second.firstPage) || first.titleLetters == second.titleLetters ||
           (!first.firstAuthor.empty() && first.firstAuthor == second.firstAuthor && first.venue == second.venue) ||
           titleSimilarity(first, second) >= leastSimilarity;
}

} // namespace

Judgment judge(const Citation& first, const Citation& second)
{
    if (!haveSomethingInCommon(first, second))
        return {};
    const PairJudge pair(first, second);
    return {pair.verdict(), pair.strength()};
}

bool contradict(const Citation& first, const Citation& second)
{
    const PairJudge pair(first, second);
    const Judgment::Kind verdict = pair.verdict();
    return verdict == PairJudge::Distinct ||
           (verdict == PairJudge::Possible && (pair.objections() > 0 || pair.hasOtherTitles()));
}

} // namespace tiebreak

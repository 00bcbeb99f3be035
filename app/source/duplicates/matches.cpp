#include "app/source/duplicates/matches.h"

#include "app/base/hash.h"
#include "app/base/parallel.h"
#include "app/source/duplicates/exact_matches.h"
#include "app/source/duplicates/judgment.h"

#include <numeric>

namespace tiebreak {
namespace {

using Citations = std::vector<Citation>;

struct JudgedPair {
    RowPair rows;
    Judgment judgment;
};

/// Only records with one of these keys in common are compared. Key 0 matches nothing.
using BlockKeys = std::array<std::uint64_t, 7>;

BlockKeys blockKeysOf(const Citation& citation)
{
    constexpr std::size_t partLength = 20;
    const std::string_view title = citation.titleLetters;
    const std::uint64_t author = citation.firstAuthor.empty() ? 0 : citation.firstAuthor.front();
    const auto both = [](std::uint64_t first, std::uint64_t second) {
        return first == 0 || second == 0 ? 0 : mixBits(mixBits(first) + second);
    };
    return {citation.doi,
            citation.accession,
            title.empty() ? 0 : hashBytes(title.substr(0, partLength)),
            title.size() <= partLength ? 0 : hashBytes(title.substr(title.size() - partLength)),
            both(author, citation.year),
            both(author, citation.firstPage),
            both(both(citation.volume, citation.year), citation.firstPage)};
}

/// Sorted like this, the copies of a work lie close together even among thousands of editorials.
std::vector<Row> placesInOrder(const Citations& citations)
{
    std::vector<Row> order(citations.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](Row at) {
        const Citation& one = citations[at];
        return std::tie(one.titleLetters, one.firstAuthor, one.year, one.firstPage, one.doi, one.venue, one.row);
    });
    return order;
}

/// Each record meets only a few neighbors in each of its blocks, so the time grows in step with the records.
std::vector<RowPair> candidatePairs(const Citations& citations, const Progress& progress)
{
    constexpr std::size_t neighbors = 8;
    const std::vector<Row> order = placesInOrder(citations);
    std::vector<BlockKeys> keys(order.size());
    std::ranges::transform(order, keys.begin(), [&](Row at) { return blockKeysOf(citations[at]); });
    std::vector<RowPair> pairs;
    for (std::size_t kind = 0; kind < BlockKeys().size(); ++kind) {
        progress.throwIfCanceled();
        std::vector<std::pair<std::uint64_t, Row>> blocks;
        for (Row rank = 0; rank < keys.size(); ++rank) {
            if (keys[rank][kind] != 0)
                blocks.emplace_back(keys[rank][kind], rank);
        }
        std::ranges::sort(blocks);
        for (std::size_t at = 0; at < blocks.size(); ++at) {
            const std::size_t end = std::min(at + 1 + neighbors, blocks.size());
            for (std::size_t next = at + 1; next < end && blocks[next].first == blocks[at].first; ++next)
                pairs.emplace_back(std::minmax(order[blocks[at].second], order[blocks[next].second]));
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    return pairs;
}

std::vector<JudgedPair> judgePairs(const Citations& citations, const std::vector<RowPair>& pairs,
                                   const Progress& progress)
{
    const auto parts = mapRanges(pairs.size(), [&](std::size_t begin, std::size_t end) {
        progress.step(pairs.size() + begin, 2 * pairs.size());
        std::vector<JudgedPair> part;
        for (const RowPair& pair : std::span(pairs).subspan(begin, end - begin)) {
            if (const Judgment found = judge(citations[pair.first], citations[pair.second]);
                found.kind != Judgment::Kind::Distinct)
                part.push_back({pair, found});
        }
        return part;
    });
    std::vector<JudgedPair> judged;
    for (const std::vector<JudgedPair>& part : parts)
        judged.insert(judged.end(), part.begin(), part.end());
    std::ranges::stable_sort(judged, std::greater(), [](const JudgedPair& pair) {
        return std::pair(pair.judgment.kind, pair.judgment.strength);
    });
    return judged;
}

/// A bare record may resemble both a conference abstract and the later article, and must not make them one.
bool wouldJoinOthers(const Citations& citations, const Groups& groups, RowPair pair)
{
    constexpr std::size_t mostChecked = 6;
    for (const Row first : groups.someOf(pair.first, mostChecked)) {
        for (const Row second : groups.someOf(pair.second, mostChecked)) {
            if (RowPair(first, second) != pair && contradict(citations[first], citations[second]))
                return true;
        }
    }
    return false;
}

} // namespace

Matches findMatches(const Index& index, const Progress& progress)
{
    constexpr Row mostReferences = 500000;
    constexpr Row mostPredictions = 20000;
    const CitationReader reader(index);
    if (index.rowCount() >
        (reader.hasAuthors() || index.codebook().teachers.empty() ? mostReferences : mostPredictions))
        return exactMatches(index, progress);
    Citations citations(index.rowCount());
    forRanges(citations.size(), [&](std::size_t begin, std::size_t end) {
        progress.step(begin, 2 * citations.size());
        for (std::size_t at = begin; at < end; ++at)
            citations[at] = reader.read(static_cast<Row>(at));
    });

    Matches matches;
    Groups groups;
    for (const auto& [pair, judgment] : judgePairs(citations, candidatePairs(citations, progress), progress)) {
        const bool isSure = judgment.kind == Judgment::Kind::Sure &&
                            (groups.areTogether(pair) || !wouldJoinOthers(citations, groups, pair));
        if (isSure)
            groups.join(pair);
        (isSure ? matches.sure : matches.possible).push_back(pair);
    }
    return matches;
}

} // namespace tiebreak

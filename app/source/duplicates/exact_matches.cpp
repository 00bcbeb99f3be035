#include "app/source/duplicates/exact_matches.h"

#include "app/base/parallel.h"
#include "app/source/duplicates/judgment.h"
#include "app/source/index/columns.h"
#include "app/source/index/duplicate_keys.h"

namespace tiebreak {
namespace {

class ExactJudge {
public:
    explicit ExactJudge(const Index& index)
        : table_(index.table()), reader_(index), titles_(table_.column(index.codebook().titleField))
    {
    }

    /// Without authors, a long title is enough for a match, which saves reading both citations.
    Judgment::Kind onSameTitle(RowPair rows) const
    {
        constexpr std::size_t longEnough = 40;
        const Place second = table_.place(rows.second);
        if (!reader_.hasAuthors() && titles_.chunks[second.segment].view(second.row).size() >= longEnough)
            return Judgment::Kind::Sure;
        return inFull(rows);
    }

    Judgment::Kind inFull(RowPair rows) const
    {
        return judge(reader_.read(rows.first), reader_.read(rows.second)).kind;
    }

private:
    const Table& table_;
    CitationReader reader_;
    const Column& titles_;
};

std::vector<Judgment::Kind> judgeAll(const std::vector<RowPair>& pairs,
                                     const std::function<Judgment::Kind(RowPair)>& kindOf, const Progress& progress)
{
    std::vector<Judgment::Kind> kinds(pairs.size());
    forRanges(pairs.size(), [&](std::size_t begin, std::size_t end) {
        progress.step(begin, pairs.size());
        for (std::size_t at = begin; at < end; ++at)
            kinds[at] = kindOf(pairs[at]);
    });
    return kinds;
}

} // namespace

Matches exactMatches(const Index& index, const Progress& progress)
{
    const Table& table = index.table();
    std::vector<RowPair> byDoi;
    std::vector<RowPair> byTitle;
    std::vector<std::uint64_t> dois;
    parallelFor(2, [&](std::size_t half) {
        if (half == 0) {
            byTitle = repeatsOfKey(table, columns::titleKey);
            return;
        }
        byDoi = repeatsOfKey(table, columns::doiKey);
        dois.reserve(table.rowCount());
        for (const Chunk& chunk : table.column(columns::doiKey).chunks)
            dois.insert(dois.end(), chunk.as<std::uint64_t>().begin(), chunk.as<std::uint64_t>().end());
    });
    const auto haveOtherDois = [&](RowPair rows) {
        return dois[rows.second] != 0 && dois[rows.first] != 0 && dois[rows.first] != dois[rows.second];
    };
    const ExactJudge pairJudge(index);
    Matches matches;
    const auto list = [&](const std::vector<RowPair>& pairs, const std::vector<Judgment::Kind>& kinds) {
        for (std::size_t at = 0; at < pairs.size(); ++at) {
            if (kinds[at] == Judgment::Kind::Distinct || haveOtherDois(pairs[at]))
                continue;
            const bool isSure = kinds[at] == Judgment::Kind::Sure;
            (isSure ? matches.sure : matches.possible).push_back(pairs[at]);
            // A record without a DOI takes that of its copy, so that it cannot join two works.
            if (isSure && dois[pairs[at].first] == 0)
                dois[pairs[at].first] = dois[pairs[at].second];
        }
    };
    list(byDoi, judgeAll(byDoi, [&](RowPair rows) { return pairJudge.inFull(rows); }, progress));
    list(byTitle,
         judgeAll(
             byTitle,
             [&](RowPair rows) { return haveOtherDois(rows) ? Judgment::Kind::Distinct : pairJudge.onSameTitle(rows); },
             progress));
    return matches;
}

} // namespace tiebreak

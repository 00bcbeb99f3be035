#include "app/query/text_ranks.h"

#include "app/base/parallel.h"
#include "app/base/platform.h"
#include "app/query/radix_sort.h"

#include <QtEndian>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <array>
#include <cstring>

namespace tiebreak {
namespace {

/// Each entry holds a few bytes of its text, called the window, so that comparing two entries reads no other memory.
struct Entry {
    /// It leaves the members unset, so that making room for millions does not write them all on one core.
    Entry() {} // NOLINT(modernize-use-equals-default)

    std::uint64_t high;
    std::uint64_t low;
    std::uint32_t table;
    Code code;

    std::pair<std::uint64_t, std::uint64_t> window() const { return {high, low}; }
};

constexpr std::size_t windowSize = 16;

void loadWindow(Entry& entry, std::string_view text, std::size_t depth)
{
    std::array<char, windowSize> bytes{};
    // A copy of a known size is a single instruction.
    if (depth + windowSize <= text.size())
        std::memcpy(bytes.data(), text.data() + depth, windowSize);
    else if (depth < text.size())
        std::memcpy(bytes.data(), text.data() + depth, text.size() - depth);
    entry.high = qFromBigEndian<quint64>(bytes.data());
    entry.low = qFromBigEndian<quint64>(bytes.data() + windowSize / 2);
}

/// The texts are scattered in memory, so each is prefetched a few entries ahead: first its offset, then its bytes.
void loadWindows(std::span<Entry> run, const std::vector<RankedTexts>& tables, std::size_t depth)
{
    constexpr std::size_t lead = 8;
    for (std::size_t at = 0; at < run.size(); ++at) {
        const Entry& far = run[std::min(at + 2 * lead, run.size() - 1)];
        const Entry& near = run[std::min(at + lead, run.size() - 1)];
        __builtin_prefetch(&tables[far.table].texts.starts[far.code]);
        __builtin_prefetch(tables[near.table].texts[near.code].data() + depth);
        loadWindow(run[at], tables[run[at].table].texts[run[at].code], depth);
    }
}

void sortAndRank(std::span<Entry> entries, const Entry* first, std::vector<RankedTexts>& tables)
{
    std::vector<std::pair<std::span<Entry>, std::size_t>> pending{{entries, 0}};
    while (!pending.empty()) {
        const auto [run, depth] = pending.back();
        pending.pop_back();
        if (depth > 0)
            loadWindows(run, tables, depth);
        // The processor cannot predict how two texts compare, so neither the sort nor the comparison branches on it.
        boost::sort::pdqsort_branchless(run.begin(), run.end(), [](const Entry& left, const Entry& right) {
            return (left.high == right.high ? left.low : left.high) <
                   (left.high == right.high ? right.low : right.high);
        });
        for (auto begin = run.begin(), end = begin; begin != run.end(); begin = end) {
            end = std::find_if(begin, run.end(), [&](const Entry& entry) { return entry.window() != begin->window(); });
            const bool textsGoOn = (begin->low & 0xffU) != 0;
            if (textsGoOn && end - begin > 1) {
                pending.emplace_back(std::span(begin, end), depth + windowSize);
                continue;
            }
            for (const Entry& entry : std::span(begin, end))
                tables[entry.table].ranks[entry.code] = static_cast<std::uint32_t>(&*begin - first + 1);
        }
    }
}

} // namespace

void rankTexts(std::vector<RankedTexts>& tables, const Progress& progress)
{
    // Dividing the texts into piles by their first two bytes lets all cores sort at once.
    constexpr std::size_t pileCount = 1U << 16U;
    std::vector<std::vector<std::uint32_t>> positions(std::min(workerCount(), tables.size() + 1),
                                                      std::vector<std::uint32_t>(pileCount));
    const auto forEachText = [&](auto visit) {
        parallelFor(positions.size(), [&](std::size_t share) {
            for (std::size_t table = share; table < tables.size(); table += positions.size()) {
                progress.throwIfCanceled();
                const auto& [texts, ranks] = tables[table];
                for (Code code = 0; code < ranks.size(); ++code) {
                    if (ranks[code] != 0)
                        visit(table, code, positions[share][qFromBigEndian<quint16>(texts[code].data())]);
                }
            }
        });
    };
    forEachText([](std::size_t, Code, std::uint32_t& count) { ++count; });
    const std::vector<std::uint32_t> starts = layOutPiles(positions);
    std::vector<Entry> entries(starts.back());
    platform::preferLargePages(std::as_bytes(std::span(entries)));
    forEachText([&](std::size_t table, Code code, std::uint32_t& position) {
        Entry& entry = entries[position++];
        entry.table = static_cast<std::uint32_t>(table);
        entry.code = code;
        loadWindow(entry, tables[table].texts[code], 0);
    });

    parallelFor(starts.size() - 1, [&](std::size_t pile) {
        progress.step(starts[pile], entries.size());
        sortAndRank(std::span(entries).subspan(starts[pile], starts[pile + 1] - starts[pile]), entries.data(), tables);
    });
}

} // namespace tiebreak

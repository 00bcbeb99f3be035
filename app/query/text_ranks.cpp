#include "app/query/text_ranks.h"

#include "app/base/parallel.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <cstring>

namespace tiebreak {
namespace {

/// Each entry holds a few bytes of its text, called the window, so that comparing two entries reads no other memory.
struct Entry {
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
    if (depth < text.size())
        std::memcpy(bytes.data(), text.data() + depth, std::min(windowSize, text.size() - depth));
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
        if (depth > 0) {
            loadWindows(run, tables, depth);
        }
        if (!std::ranges::is_sorted(run, {}, &Entry::window))
            std::ranges::sort(run, {}, &Entry::window);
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
    const auto forEachText = [&](auto visit) {
        for (std::uint32_t table = 0; table < tables.size(); ++table) {
            progress.throwIfCanceled();
            for (Code code = 0; code < tables[table].ranks.size(); ++code) {
                if (tables[table].ranks[code] != 0)
                    visit(table, code, qFromBigEndian<quint16>(tables[table].texts[code].data()));
            }
        }
    };
    std::vector<std::size_t> ends(pileCount);
    forEachText([&](std::uint32_t, Code, quint16 pile) { ++ends[pile]; });
    std::size_t total = 0;
    for (std::size_t& end : ends)
        total += std::exchange(end, total);
    std::vector<Entry> entries(total);
    forEachText([&](std::uint32_t table, Code code, quint16 pile) {
        Entry& entry = entries[ends[pile]++];
        entry = {.table = table, .code = code};
        loadWindow(entry, tables[table].texts[code], 0);
    });

    parallelFor(pileCount, [&](std::size_t pile) {
        const std::size_t begin = pile == 0 ? 0 : ends[pile - 1];
        if (begin == ends[pile])
            return;
        progress.step(begin, total);
        sortAndRank(std::span(entries).subspan(begin, ends[pile] - begin), entries.data(), tables);
    });
}

} // namespace tiebreak

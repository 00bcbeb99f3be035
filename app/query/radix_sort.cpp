#include "app/query/radix_sort.h"

#include "app/base/parallel.h"
#include "app/base/platform.h"

#include <array>
#include <numeric>
#include <span>
#include <utility>

namespace tiebreak {
namespace {

constexpr unsigned pileBits = 16;
constexpr std::size_t keyPileCount = 1U << pileBits;

void sortByByte(std::span<const KeyedRow> from, std::span<KeyedRow> to, unsigned shift)
{
    const auto digitOf = [shift](KeyedRow item) { return static_cast<std::uint8_t>(item.key >> shift); };
    std::array<std::uint32_t, 256> positions{};
    for (const KeyedRow item : from)
        ++positions[digitOf(item)];
    std::exclusive_scan(positions.begin(), positions.end(), positions.begin(), 0U);
    for (const KeyedRow item : from)
        to[positions[digitOf(item)]++] = item;
}

} // namespace

std::vector<std::uint32_t> layOutPiles(std::vector<std::vector<std::uint32_t>>& shares)
{
    std::vector<std::uint32_t> starts{0};
    for (std::uint32_t pile = 0, next = 0; pile < shares.front().size(); ++pile) {
        for (auto& ofShare : shares)
            next += std::exchange(ofShare[pile], next);
        if (next > starts.back())
            starts.push_back(next);
    }
    return starts;
}

/// One pass deals the items into piles by the upper half of their keys. A pile then fits in the processor's cache
/// while it is sorted by the lower half.
void radixSort(std::vector<KeyedRow>& items)
{
    constexpr std::size_t leastShare = 50000;
    const std::size_t shares = std::min(workerCount(), items.size() / leastShare + 1);
    const auto shareOf = [&](std::size_t share) {
        const std::size_t begin = items.size() * share / shares;
        return std::span<const KeyedRow>(items).subspan(begin, items.size() * (share + 1) / shares - begin);
    };
    std::vector<std::vector<std::uint32_t>> positions(shares, std::vector<std::uint32_t>(keyPileCount));
    parallelFor(shares, [&](std::size_t share) {
        const std::span counts(positions[share]);
        for (const KeyedRow item : shareOf(share))
            ++counts[item.key >> pileBits];
    });
    const std::vector<std::uint32_t> starts = layOutPiles(positions);
    std::vector<KeyedRow> dealt(items.size());
    platform::preferLargePages(std::as_bytes(std::span(dealt)));
    parallelFor(shares, [&](std::size_t share) {
        const std::span next(positions[share]);
        const std::span piles(dealt);
        for (const KeyedRow item : shareOf(share))
            piles[next[item.key >> pileBits]++] = item;
    });
    parallelFor(
        starts.size() - 1,
        [&](std::size_t number) {
            const auto pile = std::span(dealt).subspan(starts[number], starts[number + 1] - starts[number]);
            const auto spare = std::span(items).subspan(starts[number], pile.size());
            if (std::ranges::is_sorted(pile, {}, &KeyedRow::key))
                return;
            sortByByte(pile, spare, 0);
            sortByByte(spare, pile, 8);
        },
        shares);
    items.swap(dealt);
}

} // namespace tiebreak

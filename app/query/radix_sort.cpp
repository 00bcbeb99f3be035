#include "app/query/radix_sort.h"

#include "app/base/parallel.h"

#include <array>
#include <span>
#include <utility>

namespace tiebreak {

void radixSort(std::vector<KeyedRow>& items)
{
    constexpr unsigned digitBits = 11;
    constexpr std::size_t digitCount = 1U << digitBits;
    constexpr std::size_t leastShare = 50000;
    const std::size_t shares = std::min(workerCount(), items.size() / leastShare + 1);
    const auto shareOf = [&](std::size_t share) {
        const std::size_t begin = items.size() * share / shares;
        return std::span<const KeyedRow>(items).subspan(begin, items.size() * (share + 1) / shares - begin);
    };

    std::vector<KeyedRow> sorted(items.size());
    for (unsigned shift = 0; shift < 32; shift += digitBits) {
        const auto digitOf = [shift](KeyedRow item) { return (item.key >> shift) & (digitCount - 1); };
        std::vector<std::array<std::uint32_t, digitCount>> positions(shares);
        parallelFor(shares, [&](std::size_t share) {
            for (const KeyedRow item : shareOf(share))
                ++positions[share][digitOf(item)];
        });
        std::uint32_t next = 0;
        for (std::size_t digit = 0; digit < digitCount; ++digit) {
            for (auto& ofShare : positions)
                next += std::exchange(ofShare[digit], next);
        }
        parallelFor(shares, [&](std::size_t share) {
            for (const KeyedRow item : shareOf(share))
                sorted[positions[share][digitOf(item)]++] = item;
        });
        items.swap(sorted);
    }
}

} // namespace tiebreak

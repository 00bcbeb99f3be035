#include "app/analysis/audit/allocation.h"

#include <algorithm>
#include <numeric>

namespace tiebreak {

std::vector<Count> apportion(const std::vector<Count>& sizes, const std::vector<double>& weights, Count total,
                             Count minimum)
{
    std::vector<Count> drawn(sizes.size());
    std::ranges::transform(sizes, drawn.begin(), [&](Count size) { return std::min(size, minimum); });

    // Webster's method: each further draw goes to the stratum that is furthest behind its weight.
    const auto claimOf = [&](std::size_t at) {
        return drawn[at] < sizes[at] ? weights[at] / (static_cast<double>(drawn[at]) + 0.5) : -1;
    };
    std::vector<std::size_t> strata(sizes.size());
    std::iota(strata.begin(), strata.end(), 0);
    for (Count given = std::reduce(drawn.begin(), drawn.end()); given < total; ++given)
        ++drawn[std::ranges::max(strata, {}, claimOf)];
    return drawn;
}

} // namespace tiebreak

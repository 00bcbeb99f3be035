#pragma once

#include "app/base/hash.h"

#include <cstddef>
#include <iterator>

namespace tiebreak {

/// SplitMix64. Unlike the standard distributions, a seed gives the same draws on every machine.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(mixBits(seed)) {}

    std::uint64_t next() { return mixBits(state_ += 0x9e3779b97f4a7c15U); }
    double unit() { return static_cast<double>(next() >> 11U) * 0x1.0p-53; }
    double between(double low, double high) { return low + (high - low) * unit(); }
    bool chance(double probability) { return unit() < probability; }
    std::size_t below(std::size_t bound) { return next() % bound; }

    template <typename Range>
    const auto& pick(const Range& items)
    {
        return items[below(std::size(items))];
    }

private:
    std::uint64_t state_;
};

} // namespace tiebreak

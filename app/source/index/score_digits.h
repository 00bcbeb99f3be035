#pragma once

namespace tiebreak {

/// Rounds to the nearest whole number, and leaves NaN as it is. Unlike std::nearbyint, a loop over it is vectorized.
constexpr double nearestWhole(double number)
{
    constexpr double firstWithoutFraction = 0x1p52;
    return number + firstWithoutFraction - firstWithoutFraction;
}

/// Returns the decimal that a score was written as, if it had up to seven places. A score is stored in 32 bits, where
/// 1 - 0.999999 would be off by more than a hundredth of itself.
constexpr double asWritten(float score)
{
    const double decimal = nearestWhole(score * 1e7) / 1e7;
    return static_cast<float>(decimal) == score ? decimal : score;
}

/// Rounds a number from 0 to 1 to six decimals.
constexpr double toMillionths(double share)
{
    return nearestWhole(share * 1e6) / 1e6;
}

} // namespace tiebreak

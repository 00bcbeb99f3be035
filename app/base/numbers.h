#pragma once

#include <QString>

#include <cstdint>

/// Numbers for people to read, in their locale. Files get formatNumber().
namespace tiebreak {

using Count = std::uint64_t;

QString formatCount(Count count);
/// Never 0% or 100% unless it is exactly that.
QString formatShare(double share);
/// With as many decimals as a rare class needs.
QString formatPreciseShare(double share);
/// A round share, for an axis.
QString formatTick(double share);
QString formatScore(double score);

} // namespace tiebreak

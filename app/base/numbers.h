#pragma once

#include <QString>

#include <cstdint>

/// These format numbers for people, in their locale. Use formatNumber() for files.
namespace tiebreak {

using Count = std::uint64_t;

QString formatCount(Count count);
/// Formats a percentage, and never rounds it to 0% or 100%.
QString formatShare(double share);
/// Formats a percentage with as many decimals as a rare class needs.
QString formatPreciseShare(double share);
/// Formats a round percentage for a chart's axis.
QString formatTick(double share);
QString formatScore(double score);

} // namespace tiebreak

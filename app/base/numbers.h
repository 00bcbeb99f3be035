#pragma once

#include <QString>

#include <cstdint>
#include <optional>

/// These format numbers for people, in their locale. Use formatNumber() for files.
namespace tiebreak {

using Count = std::uint64_t;

/// There is no share of nothing.
constexpr std::optional<double> shareOf(Count part, Count whole)
{
    return whole == 0 ? std::nullopt : std::optional(static_cast<double>(part) / static_cast<double>(whole));
}

QString formatCount(Count count);
/// Formats a percentage, and never rounds it to 0% or 100%.
QString formatShare(double share);
/// Formats a percentage with as many decimals as a rare class needs.
QString formatPreciseShare(double share);
/// Formats a round percentage for a chart's axis.
QString formatTick(double share);
QString formatScore(double score);
/// Formats a p-value with its sign, as "= 0.025" or "< 0.001".
QString formatPValue(double p);

} // namespace tiebreak

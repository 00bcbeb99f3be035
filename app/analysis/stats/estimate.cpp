#include "app/analysis/stats/estimate.h"

#include "app/analysis/messages.h"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>

namespace tiebreak {
namespace {

constexpr double lowTail = 0.025;
constexpr double highTail = 0.975;

double real(Count count)
{
    return static_cast<double>(count);
}

struct WeightedTotal {
    double sum = 0;
    double variance = 0;

    WeightedTotal plus(double weight, double count = 1) const
    {
        return {sum + weight * count, variance + weight * (weight - 1) * count};
    }
    double shape() const { return sum * sum / variance; }
    double scale() const { return variance / sum; }
    double quantile(double level) const
    {
        return variance > 0 ? boost::math::gamma_p_inv(shape(), level) * scale() : sum;
    }
};

double meldedQuantile(double level, WeightedTotal x, WeightedTotal y)
{
    if (x.sum == 0 || y.sum == 0)
        return x.sum == 0 ? 0 : 1;
    if (x.variance == 0 || y.variance == 0)
        return x.quantile(level) / (x.quantile(level) + y.quantile(1 - level));
    const double share = boost::math::ibeta_inv(x.shape(), y.shape(), level);
    return share * x.scale() / (share * x.scale() + (1 - share) * y.scale());
}

/// Returns one stratum's part of the variance of the linearized ratio estimator.
double varianceIn(const StratumCounts& stratum, double share)
{
    if (stratum.resolved >= stratum.size)
        return 0;
    const double n = real(stratum.resolved);
    const double mean = (real(stratum.x) * (1 - share) - real(stratum.y) * share) / n;
    const double squares = real(stratum.x) * std::pow(1 - share - mean, 2) +
                           real(stratum.y) * std::pow(share + mean, 2) +
                           real(stratum.resolved - stratum.x - stratum.y) * mean * mean;
    return real(stratum.size) * (real(stratum.size) - n) * squares / (n - 1) / n;
}

std::optional<ShareInterval> kornGraubard(double share, double variance, Count records, Count degreesOfFreedom)
{
    // A variance that differs from zero only by rounding would give an absurdly large effective sample size.
    constexpr double leastVariance = 1e-24;
    if (variance < leastVariance || share <= 0 || share >= 1 || degreesOfFreedom == 0)
        return std::nullopt;
    const auto t = [](Count degrees) { return quantile(boost::math::students_t(real(degrees)), highTail); };
    const double size = share * (1 - share) / variance * std::pow(t(records - 1) / t(degreesOfFreedom), 2);
    return ShareInterval{boost::math::ibeta_inv(size * share, size * (1 - share) + 1, lowTail),
                         boost::math::ibeta_inv(size * share + 1, size * (1 - share), highTail)};
}

} // namespace

Estimate estimateShare(std::span<const StratumCounts> strata, const Message& whenEmpty)
{
    Estimate estimate;
    WeightedTotal x;
    WeightedTotal y;
    double heaviestUnseenX = 0;
    double heaviestUnseenY = 0;
    Count strataWithAny = 0;
    Message withoutRecords;
    for (const StratumCounts& stratum : strata) {
        if (stratum.resolved == 0) {
            const Message name = msg::quotedName(stratum.name);
            if (stratum.size > 0)
                withoutRecords = withoutRecords.isEmpty() ? name : msg::commaSeparated(withoutRecords, name);
            continue;
        }
        const double weight = real(stratum.size) / real(stratum.resolved);
        x = x.plus(weight, real(stratum.x));
        y = y.plus(weight, real(stratum.y));
        estimate.x += stratum.x;
        estimate.y += stratum.y;
        strataWithAny += stratum.x + stratum.y > 0 ? 1 : 0;
        if (stratum.resolved < stratum.size) {
            heaviestUnseenX = std::max(heaviestUnseenX, stratum.xCanExist ? weight : 0);
            heaviestUnseenY = std::max(heaviestUnseenY, stratum.yCanExist ? weight : 0);
            estimate.isProvisional = estimate.isProvisional || stratum.resolved == 1;
        }
    }
    const Count records = estimate.x + estimate.y;
    if (!withoutRecords.isEmpty() || records == 0) {
        estimate.isProvisional = false;
        estimate.undefinedReason = withoutRecords.isEmpty() ? whenEmpty : msg::noFinalAnswerIn(withoutRecords);
        return estimate;
    }

    const double share = x.sum / (x.sum + y.sum);
    estimate.value = share;
    estimate.isExact = heaviestUnseenX == 0 && heaviestUnseenY == 0;
    estimate.interval = {meldedQuantile(lowTail, x, y.plus(heaviestUnseenY)),
                         meldedQuantile(highTail, x.plus(heaviestUnseenX), y)};
    if (!estimate.isProvisional) {
        double variance = 0;
        for (const StratumCounts& stratum : strata)
            variance += varianceIn(stratum, share) / std::pow(x.sum + y.sum, 2);
        estimate.standardError = std::sqrt(variance);
        estimate.kornGraubard = kornGraubard(share, variance, records, records - strataWithAny);
    }
    return estimate;
}

Estimate expectedEstimate(std::span<const PlannedStratum> strata)
{
    WeightedTotal x;
    WeightedTotal y;
    double heaviestUnseen = 0;
    for (const PlannedStratum& stratum : strata) {
        if (stratum.drawn == 0)
            continue;
        const double weight = real(stratum.size) / real(stratum.drawn);
        x = x.plus(weight, real(stratum.drawn) * stratum.share);
        y = y.plus(weight, real(stratum.drawn) * (1 - stratum.share));
        heaviestUnseen = std::max(heaviestUnseen, stratum.drawn < stratum.size ? weight : 0);
    }
    return {.value = x.sum / (x.sum + y.sum),
            .interval = ShareInterval{meldedQuantile(lowTail, x, y.plus(heaviestUnseen)),
                                      meldedQuantile(highTail, x.plus(heaviestUnseen), y)},
            .isExact = heaviestUnseen == 0};
}

} // namespace tiebreak

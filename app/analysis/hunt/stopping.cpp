#include "app/analysis/hunt/stopping.h"

#include <boost/math/special_functions/gamma.hpp>

namespace tiebreak {
namespace {

/// This keeps rounding from deciding a case that lies exactly on a limit, as 19 / 0.95 and a p of 0.05 do.
constexpr double roundingSlack = 1e-9;

long double logChoose(Count all, Count some)
{
    const auto logFactorial = [](Count count) { return boost::math::lgamma(static_cast<long double>(count) + 1); };
    return logFactorial(all) - logFactorial(some) - logFactorial(all - some);
}

/// The chance that `misses` or more positives stay unread, when `misses + found` of them are spread at random over the
/// window and the unread. It sums the other tail, which has far fewer terms.
double chanceOfMissing(Count window, Count found, Count unread, Count misses)
{
    const Count positives = misses + found;
    Count missed = positives > window ? positives - window : 0;
    long double logTerm =
        logChoose(unread, missed) + logChoose(window, positives - missed) - logChoose(unread + window, positives);
    long double fewer = 0;
    for (; missed < misses; ++missed) {
        fewer += std::exp(logTerm);
        logTerm += std::log(static_cast<long double>(unread - missed) * (positives - missed) / (missed + 1) /
                            (window + missed + 1 - positives));
    }
    return static_cast<double>(std::clamp(1 - fewer, 0.0L, 1.0L));
}

bool mayStop(const ReadingRecord& record, double recall, double confidence)
{
    return stoppingP(record, recall) < 1 - confidence - roundingSlack;
}

} // namespace

Count missesThatFail(Count found, double recall)
{
    return static_cast<Count>(static_cast<double>(found) / recall + roundingSlack) + 1 - found;
}

double stoppingP(const ReadingRecord& record, double recall)
{
    const Count found = record.finds.size();
    const Count misses = missesThatFail(found, recall);
    if (misses > record.unread)
        return 0;
    // Of the windows with the same number of positives, the longest has the least p.
    double least = 1;
    for (Count before = 0; before <= found; ++before) {
        const Count window = record.read - (before == 0 ? 0 : record.finds[before - 1]);
        least = std::min(least, chanceOfMissing(window, found - before, record.unread, misses));
    }
    return least;
}

Count readsUntilStop(const ReadingRecord& record, double recall, double confidence)
{
    // Each further record without a find lowers p, so the answer can be found by halving.
    Count low = 0;
    Count high = record.unread;
    while (low < high) {
        const Count more = low + (high - low) / 2;
        if (mayStop({record.finds, record.read + more, record.unread - more}, recall, confidence))
            high = more;
        else
            low = more + 1;
    }
    return low;
}

std::optional<Count> firstStop(const ReadingRecord& whole, double recall, double confidence)
{
    ReadingRecord soFar;
    for (std::size_t next = 0; next <= whole.finds.size(); ++next) {
        const Count lastWithoutFind = next < whole.finds.size() ? whole.finds[next] - 1 : whole.read;
        if (mayStop({soFar.finds, lastWithoutFind, whole.read - lastWithoutFind}, recall, confidence)) {
            soFar.unread = whole.read - soFar.read;
            const Count stop = soFar.read + readsUntilStop(soFar, recall, confidence);
            return stop < whole.read ? std::optional(stop) : std::nullopt;
        }
        soFar.read = lastWithoutFind + 1;
        soFar.finds.push_back(soFar.read);
    }
    return std::nullopt;
}

} // namespace tiebreak

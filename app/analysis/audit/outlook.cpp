#include "app/analysis/audit/outlook.h"

#include "app/analysis/audit/predictors.h"
#include "app/base/tr.h"

#include <QLocale>

namespace tiebreak {
namespace {

QString pointsWide(const Estimate& estimate)
{
    const ShareInterval interval = estimate.interval.value();
    const double points = 100 * (interval.high - interval.low);
    return points < 10 ? QLocale().toString(points, 'g', 2) : QLocale().toString(points, 'f', 0);
}

} // namespace

QString Outlook::describe() const
{
    if (atHalf.isExact)
        return Tr::tr("That is every record, so there will be no sampling error.");
    QString ofHalf = Tr::tr("For a class with half of the records, expect a 95% interval about %1 points wide.")
                         .arg(pointsWide(atHalf));
    if (!byScores)
        return ofHalf;
    return Tr::tr("If the class is as common as the scores say (%1), expect a 95% interval of about %2 to %3, which is "
                  "%4 points wide.")
               .arg(formatPreciseShare(byScores->value.value()), formatPreciseShare(byScores->interval.value().low),
                    formatPreciseShare(byScores->interval.value().high), pointsWide(*byScores)) +
           ' ' + ofHalf;
}

Outlook outlookOf(const SnapshotPtr& snapshot, const Sample& sample, const Partition& partition,
                  const Progress& progress)
{
    std::vector<PlannedStratum> strata(sample.strata.size());
    std::ranges::transform(sample.strata, strata.begin(),
                           [](const Stratum& stratum) { return PlannedStratum{stratum.size, stratum.drawn, 0.5}; });
    Outlook outlook{expectedEstimate(strata)};
    if (sample.target.isEmpty())
        return outlook;
    const Subject subject = requireOneClass(snapshot->codebook(), sample.target);
    if (scoringTeachers(*snapshot, subject).empty())
        return outlook;
    const std::vector<std::optional<double>> means = partition.meanScores(snapshot, subject, progress);
    // A stratum without scores is taken to be like the others together.
    double sum = 0;
    double scored = 0;
    for (std::size_t at = 0; at < strata.size(); ++at) {
        sum += means[at].value_or(0) * static_cast<double>(strata[at].size);
        scored += means[at] ? static_cast<double>(strata[at].size) : 0;
    }
    if (scored == 0)
        return outlook;
    for (std::size_t at = 0; at < strata.size(); ++at)
        strata[at].share = means[at].value_or(sum / scored);
    outlook.byScores = expectedEstimate(strata);
    return outlook;
}

} // namespace tiebreak

#pragma once

#include "app/analysis/audit/strata.h"
#include "app/analysis/stats/estimate.h"

namespace tiebreak {

/// The intervals to expect from a sample that is not yet drawn or coded.
struct Outlook {
    /// If half of every stratum is in the class, which is the hardest case.
    Estimate atHalf;
    /// If each stratum's share is the teachers' mean score there. It is not set unless they score the sample's class.
    std::optional<Estimate> byScores;

    QString describe() const;
};

/// The sample's strata must have their sizes and their numbers to draw.
Outlook outlookOf(const SnapshotPtr& snapshot, const Sample& sample, const Partition& partition,
                  const Progress& progress);

} // namespace tiebreak

#pragma once

#include "app/analysis/audit/strata.h"
#include "app/review/review.h"

namespace tiebreak {

inline constexpr Count largestSample = 100000;
inline constexpr unsigned mostCoders = 9;

struct SampleRequest {
    /// Its last stratum is the rest, with no query. Their sizes are yet to be counted, and what is drawn from each
    /// counts only in a manual allocation.
    Sample design;
    Count size = 0;
};

struct SamplePlan {
    Sample sample;
    /// Why it cannot be drawn as it is. The strata's sizes hold all the same.
    Message objection;
};

struct DrawnRecord {
    Row row = 0;
    std::size_t stratum = 0;
};

struct DrawnSample {
    Sample sample;
    /// In the order in which they are to be coded.
    std::vector<DrawnRecord> records;
};

/// Counts the strata and allocates the draws. Throws UsageError for a wrong query.
SamplePlan planSample(const SnapshotPtr& snapshot, const SampleRequest& request, const Progress& progress);
/// The result depends on the seed and the ids, and not on the machine or the order of the source.
DrawnSample drawSample(const SnapshotPtr& snapshot, const SampleRequest& request, const Progress& progress);
void shuffle(const Index& index, std::uint64_t seed, std::vector<DrawnRecord>& records);

/// Why a new sample cannot have this name; empty when it can.
Message checkSampleName(const Snapshot& snapshot, const QString& name);
/// `index` is the one that the sample's rows belong to.
void storeSample(Review& review, const Index& index, const DrawnSample& drawn);
/// The labels of its records stay.
void removeSample(Review& review, const QString& name);

} // namespace tiebreak

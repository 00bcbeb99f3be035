#pragma once

#include "app/analysis/audit/outlook.h"
#include "app/analysis/audit/strata.h"
#include "app/review/transaction.h"

namespace tiebreak {

inline constexpr Count largestSample = 100000;
inline constexpr unsigned mostCoders = 9;

struct SampleRequest {
    /// Its last stratum has no query, and takes the remaining records. The strata's sizes are ignored, and so are their
    /// numbers to draw unless the allocation is manual.
    Sample design;
    Count size = 0;
};

struct SamplePlan {
    Sample sample;
    /// This says why the sample cannot be drawn, if it cannot. The strata's sizes are counted even then.
    Message objection;
    /// planSample() sets this unless there is an objection.
    std::optional<Outlook> outlook;
};

struct DrawnRecord {
    Row row = 0;
    std::size_t stratum = 0;
};

struct DrawnSample {
    Sample sample;
    /// The records are in the order in which they are to be coded.
    std::vector<DrawnRecord> records;
};

/// Counts the strata and allocates the draws. Throws UsageError for a wrong query.
SamplePlan planSample(const SnapshotPtr& snapshot, const SampleRequest& request, const Progress& progress);
/// The result depends on the seed and the ids, and not on the machine or the order of the source.
DrawnSample drawSample(const SnapshotPtr& snapshot, const SampleRequest& request, const Progress& progress);
void shuffle(const Index& index, std::uint64_t seed, std::vector<DrawnRecord>& records);

/// Whether the name has only what a query can hold without escapes.
bool isPlainName(const QString& name);
/// Says why a new sample cannot have this name, or returns an empty message if it can.
Message checkSampleName(const Snapshot& snapshot, const QString& name);

/// Unless the sample has questions of its own already, it keeps those that the review asks now.
struct StoreSample {
    /// The sample's row numbers refer to this index.
    IndexPtr index;
    DrawnSample drawn;

    void applyTo(Transaction& transaction) const;
};

/// Removes a sample, and keeps the labels of its records.
struct RemoveSample {
    QString name;

    void applyTo(Transaction& transaction) const;
};

} // namespace tiebreak

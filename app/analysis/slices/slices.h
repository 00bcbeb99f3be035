#pragma once

#include "app/analysis/slices/slice_counts.h"
#include "app/base/report_table.h"
#include "app/base/share_interval.h"

namespace tiebreak {

inline constexpr Count smallestSlice = 20;

/// The records that meet one condition or two.
struct Slice {
    QString query;
    /// The slice in words, such as "Records in French and with no abstract".
    QString records;
    QString label;
    MarkedCount count;
    ShareInterval interval;
    /// Whether its share is too high to be chance, given how many groups were tried.
    bool standsOut = false;

    double share() const { return static_cast<double>(count.marked) / static_cast<double>(count.all); }
};

struct Slices {
    /// The query terms for the records that were searched, and for the marked ones among them.
    QString within;
    QString marked;
    MarkedCount total;
    /// The highest low end of an interval comes first.
    std::vector<Slice> best;

    double shareOutside(const Slice& slice) const;
};

/// Searches the fields, singly and in pairs, for the groups with the highest share of marked records. `within` and the
/// `marks` are terms that narrow `query`. There is a result for each of `marks`, no two of which may share a record.
std::vector<Slices> findSlices(const SnapshotPtr& snapshot, const QString& query, const QString& within,
                               const QStringList& marks, const Progress& progress);

/// Makes a sentence such as "Records in French: 41% differ, against 12% elsewhere."
QString describe(const Slices& slices, const Slice& slice);
/// Describes the best slice that stands out, with the query for its records, or says why there is none.
ReportCell headlineOf(const Slices& slices);
/// Warns that slices come from trying many groups, and so are not findings.
QString cautionOnSlices();

} // namespace tiebreak

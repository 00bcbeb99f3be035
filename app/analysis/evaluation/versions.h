#pragma once

#include "app/analysis/evaluation/evaluation.h"
#include "app/base/report_table.h"

/// What a second version of a model fixed and broke.

namespace tiebreak {

/// Two of an evaluation's raters, by their positions.
struct Versions {
    std::size_t older = 0;
    std::size_t newer = 1;
};

struct Changes {
    /// A record is fixed if the older version was wrong and the newer is right, and broken in the opposite case.
    Count fixed = 0;
    Count broken = 0;

    /// The two-sided p-value of McNemar's exact test.
    double p() const;
};

Changes changesBetween(const Evaluation& evaluation, Versions versions);
/// Counts among the records of each true class. For a multi question, it counts the decisions on each class.
std::vector<Changes> changesByClass(const Evaluation& evaluation, Versions versions);
/// Says whether either is right more often than chance would explain.
QString verdictOn(const Evaluation& evaluation, Versions versions, Changes changes);
/// Says how many records the newer version fixed and broke, and then gives verdictOn().
QString describe(const Evaluation& evaluation, Versions versions, Changes changes);

ReportTable changesByClassTable(const Evaluation& evaluation, Versions versions);

struct SliceChanges {
    QString query;
    QString label;
    Count count = 0;
    Changes changes;
};

/// Lists the slices in which the newer broke the highest share of the records, and then those in which it fixed it.
std::vector<SliceChanges> changesBySlice(const Evaluation& evaluation, Versions versions, const Progress& progress);
ReportTable changesBySliceTable(const Evaluation& evaluation, Versions versions,
                                const std::vector<SliceChanges>& slices);

} // namespace tiebreak

#pragma once

#include "app/analysis/disagreement/rater_pair.h"
#include "app/analysis/slices/slices.h"
#include "app/base/report_table.h"
#include "app/query/field.h"

namespace tiebreak {

/// Lists the fields that splitRates() can group by, with the most useful first.
std::vector<Field> breakdownFields(const SnapshotPtr& snapshot);
/// Counts how often the two raters differ in each group of a field. Groups are ordered by the low end of their
/// confidence interval, so that a tiny group does not come first by chance.
ReportTable splitRates(const RaterPair& pair, Subject subject, const QString& fieldName, const Progress& progress);

/// Searches all fields for the groups in which the two raters differ most.
Slices slicesOf(const RaterPair& pair, Subject subject, const Progress& progress);
/// The table has the columns of splitRates(), and a last one that is marked for the slices that stand out. Those come
/// first.
ReportTable sliceRates(const Slices& slices);

/// For each way in which the two raters differ, counts which of them the final answer agrees with. The table has no
/// rows until a disputed record is labeled.
ReportTable sidings(const RaterPair& pair, QuestionIndex question, const Progress& progress);

} // namespace tiebreak

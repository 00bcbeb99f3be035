#pragma once

#include "app/analysis/disagreement/rater_pair.h"
#include "app/base/report_table.h"
#include "app/query/field.h"

namespace tiebreak {

/// Those that splitRates() can group by, the likeliest first.
std::vector<Field> breakdownFields(const SnapshotPtr& snapshot);
/// How often the two differ in each group of a field, ordered by the low end of the interval, which is low in a tiny
/// group.
ReportTable splitRates(const RaterPair& pair, QuestionIndex question, const QString& fieldName,
                       const Progress& progress);

/// For each way in which the two differ, whom the final answer sides with. It has no rows until curators have labeled
/// one.
ReportTable sidings(const RaterPair& pair, QuestionIndex question, const Progress& progress);

} // namespace tiebreak

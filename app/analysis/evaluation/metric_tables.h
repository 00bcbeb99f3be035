#pragma once

#include "app/analysis/evaluation/score_ranking.h"
#include "app/analysis/evaluation/scoreboard.h"
#include "app/base/report_table.h"

/// An evaluation's figures as tables and sentences, which the window, the CLI and the report share.

namespace tiebreak {

/// The table has a row for each rater.
ReportTable summaryTable(const Scoreboard& board);
/// The table has a row for each class. `areas` is empty, or comes from curveAreas().
ReportTable classMetricsTable(const Scoreboard& board, std::size_t rater, const std::vector<CurveAreas>& areas = {});
/// The truth's classes are the rows. The table's first column names them.
ReportTable confusionTable(const Evaluation& evaluation, std::size_t rater);
/// The table has a row for each bin, including the empty ones.
ReportTable calibrationTable(const Scoreboard& board, std::size_t rater);
/// Says whether the rater's scores promise more or less than it keeps, or why that cannot be told.
QString describeCalibration(const Scoreboard& board, std::size_t rater);
/// Says how often each rater is right, with the best first.
QString describeAccuracy(const Scoreboard& board);

} // namespace tiebreak

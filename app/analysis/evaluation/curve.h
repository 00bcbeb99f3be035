#pragma once

#include "app/analysis/evaluation/score_ranking.h"
#include "app/base/report_table.h"

namespace tiebreak {

/// One rater's scores for one class of the question, beside the truth.
struct Curve {
    Curve(const Evaluation& evaluation, std::size_t rater, ClassIndex index, const Progress& progress);

    /// The term for the evaluated records whose score reaches the threshold.
    QString reaching(float threshold) const;
    /// Counts what a threshold finds, misses and leaves unread.
    ReportTable outcomeTable(const Cut& cut) const;
    /// Says what a threshold would miss and how much reading it saves.
    QString describe(const Cut& cut) const;
    /// The table has a row for each cut of the outline.
    ReportTable pointsTable() const;

    ScoreRanking ranking;
    std::vector<Cut> outline;
    CurveAreas areas;
    /// The name of the score's field, and the terms for the records in the class and outside it.
    QString score;
    QString inClass;
    QString notInClass;
    QString scope;
};

/// Returns each rater's curve.
std::vector<Curve> curvesOf(const Evaluation& evaluation, ClassIndex index, const Progress& progress);

} // namespace tiebreak

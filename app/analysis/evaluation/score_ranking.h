#pragma once

#include "app/analysis/evaluation/evaluation.h"

namespace tiebreak {

/// The records whose score reaches a threshold.
struct Cut {
    float threshold = 0;
    Row found = 0;
    Row falseAlarms = 0;

    Count read() const { return Count{found} + falseAlarms; }
};

/// The evaluated records in the order of one rater's scores for one class. Those without that score are left out.
class ScoreRanking {
public:
    /// `index` is a class of the question.
    ScoreRanking(const Evaluation& evaluation, std::size_t rater, ClassIndex index, const Progress& progress);

    /// Returns a cut for each distinct score, from the highest down.
    const std::vector<Cut>& cuts() const { return cuts_; }
    /// The cut that holds every record.
    Cut all() const { return cuts_.empty() ? Cut() : cuts_.back(); }
    Cut at(float threshold) const;
    /// The highest cut that finds this share of the class.
    std::optional<Cut> atRecall(double recall) const;
    /// Picks few enough cuts to draw, which are dense wherever a curve moves.
    std::vector<Cut> outline() const;

    std::optional<double> rocAuc() const;
    std::optional<double> averagePrecision() const;
    /// The average precision of "not this class", with the lowest scores first.
    std::optional<double> averagePrecisionOfRest() const;
    /// Why the area under the ROC curve is missing, if it is.
    Message reason() const;

private:
    std::vector<Cut> cuts_;
};

struct CurveAreas {
    std::optional<double> rocAuc;
    std::optional<double> averagePrecision;
    Message reason;
};

/// Returns the areas for each of the evaluation's classes.
std::vector<CurveAreas> curveAreas(const Evaluation& evaluation, std::size_t rater, const Progress& progress);

} // namespace tiebreak

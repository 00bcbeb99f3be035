#pragma once

#include "app/analysis/evaluation/evaluation.h"

#include <array>

namespace tiebreak {

/// The records whose highest score lies in one tenth of the scale.
struct CalibrationBin {
    Count count = 0;
    /// Those whose class with the highest score is the true one.
    Count right = 0;
    double scoreSum = 0;
};

struct ScoreMetrics {
    static constexpr std::size_t binCount = 10;

    /// The records that have a score for every class. The log loss and the Brier score are of those.
    Count complete = 0;
    double lossSum = 0;
    double squareSum = 0;
    /// A bin holds its upper edge, and the first its lower one too.
    std::array<CalibrationBin, binCount> bins{};
    /// Why a figure is missing, if one is.
    Message reason;

    /// The records that have any score.
    Count scored() const;
    std::optional<double> logLoss() const;
    std::optional<double> brier() const;
    std::optional<double> calibrationError() const;
};

ScoreMetrics measureScores(const Evaluation& evaluation, std::size_t rater, const Progress& progress);

/// The term for the records of some calibration bins.
QString binTerm(const Evaluation& evaluation, std::size_t rater, std::size_t firstBin, std::size_t lastBin);

} // namespace tiebreak

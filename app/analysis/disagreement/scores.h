#pragma once

#include "app/analysis/disagreement/rater_pair.h"
#include "app/analysis/stats/bins.h"
#include "app/base/report_table.h"

/// Counts how the teachers' scores are distributed.
namespace tiebreak {

/// Counts over the bins of one field, or of two.
struct Spread {
    Bins x;
    std::optional<Bins> y;
    /// The counts form a grid, with one row for each bin of `y`.
    std::vector<Count> counts;
    bool isRootScale = false;
    std::optional<double> xThreshold;
    std::optional<double> yThreshold;

    struct Region {
        std::size_t left = 0;
        std::size_t right = 0;
        std::size_t bottom = 0;
        std::size_t top = 0;
    };

    /// Returns the region's count and query, with its bounds in words as the help text.
    ReportCell describe(Region region) const;
    ReportTable asTable() const;
};

struct ScoreSpreads {
    /// Plots the scores of the pair's two teachers. A rater who is not a teacher is replaced by one. It is empty unless
    /// two teachers score the question.
    std::optional<Spread> scoreAgainstScore;
    /// The first is the gap between the teachers' scores, or the score if there is only one teacher. Those that the
    /// codebook lists follow.
    std::vector<Spread> distributions;
};

ScoreSpreads spreadScores(const RaterPair& pair, QuestionIndex question, ClassIndex index, const Progress& progress);

} // namespace tiebreak

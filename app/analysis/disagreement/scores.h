#pragma once

#include "app/analysis/disagreement/rater_pair.h"
#include "app/analysis/stats/bins.h"
#include "app/base/report_table.h"

/// How the teachers' scores are spread.
namespace tiebreak {

/// Counts over the bins of one field, or of two.
struct Spread {
    Bins x;
    std::optional<Bins> y;
    /// Row by row of `y`.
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

    /// Its count and its query, with its bounds in words as the help.
    ReportCell describe(Region region) const;
    ReportTable asTable() const;
};

struct ScoreSpreads {
    /// The pair's teachers, filled up with others. Nothing without two teachers who score the question.
    std::optional<Spread> scoreAgainstScore;
    /// The question's gap, or the one teacher's score; then the codebook's further distributions.
    std::vector<Spread> distributions;
};

ScoreSpreads spreadScores(const RaterPair& pair, QuestionIndex question, ClassIndex index, const Progress& progress);

} // namespace tiebreak

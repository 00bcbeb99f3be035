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
    /// If only some of the records are counted, these are the query term for them and its meaning in words.
    QString term;
    QString among;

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
    /// This is empty unless both raters are teachers who score the question.
    std::optional<Spread> scoreAgainstScore;
    /// For two teachers, the gap between their scores and then the fields that the codebook lists. For one, its score
    /// in all records, and then where the other rater says yes and where no.
    std::vector<Spread> distributions;
};

ScoreSpreads spreadScores(const RaterPair& pair, QuestionIndex question, ClassIndex index, const Progress& progress);

} // namespace tiebreak

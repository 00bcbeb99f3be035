#pragma once

#include "app/analysis/evaluation/answer_metrics.h"
#include "app/analysis/evaluation/basis.h"
#include "app/analysis/evaluation/score_metrics.h"
#include "app/analysis/evaluation/versions.h"

namespace tiebreak {

/// An evaluation with the figures that are quick to compute. The lists have an item for each rater.
struct Scoreboard {
    /// Throws UsageError.
    Scoreboard(const SnapshotPtr& snapshot, const EvaluationRequest& request, const Progress& progress);

    /// Says what the figures rest on, and what may bias them.
    QString description() const { return describe(evaluation, basis); }
    QStringList cautions() const;
    /// The pair to compare unless the user chooses one: a teacher and its later version, or else the first two raters.
    std::optional<Versions> usualVersions() const;
    /// Whether the raters are teachers and the truth is the reference, so that a queue has the same mistakes.
    bool hasMistakeQueues() const
    {
        return evaluation.truth().kind == RaterKind::Reference && !evaluation.codebook().teachers.empty();
    }

    Evaluation evaluation;
    Basis basis;
    std::vector<AnswerMetrics> answers;
    std::vector<ScoreMetrics> scores;
};

using ScoreboardPtr = std::shared_ptr<const Scoreboard>;

} // namespace tiebreak

#include "app/analysis/evaluation/scoreboard.h"

#include "app/analysis/stats/model_versions.h"
#include "app/base/tr.h"

namespace tiebreak {

Scoreboard::Scoreboard(const SnapshotPtr& snapshot, const EvaluationRequest& request, const Progress& progress)
    : evaluation(snapshot, request, progress), basis(basisOf(evaluation))
{
    for (std::size_t rater = 0; rater < evaluation.raters().size(); ++rater) {
        answers.push_back(measureAnswers(evaluation, rater));
        scores.push_back(measureScores(evaluation, rater, progress));
    }
}

QStringList Scoreboard::cautions() const
{
    QStringList all = cautionsOn(evaluation, basis);
    for (std::size_t rater = 0; rater < scores.size(); ++rater) {
        const Count scored = scores[rater].complete > 0 ? scores[rater].complete : scores[rater].scored();
        if (scored > 0 && scored < evaluation.size())
            all << Tr::tr("The figures from the scores of %1 rest on the %2 records that have them.")
                       .arg(evaluation.raters()[rater].label, formatCount(scored));
    }
    return all;
}

std::optional<Versions> Scoreboard::usualVersions() const
{
    const std::vector<Rater>& raters = evaluation.raters();
    for (std::size_t newer = 1; newer < raters.size(); ++newer) {
        for (std::size_t older = 0; older < newer; ++older) {
            if (areVersions(raters[older].name, raters[newer].name) && evaluation.answers(older) &&
                evaluation.answers(newer))
                return Versions{older, newer};
        }
    }
    return raters.size() > 1 ? std::optional(Versions()) : std::nullopt;
}

} // namespace tiebreak

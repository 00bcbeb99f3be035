#include "app/analysis/evaluation/scoreboard.h"

#include "app/analysis/stats/model_versions.h"
#include "app/base/tr.h"

namespace tiebreak {
namespace {

/// Where one answer is nearly always true, a high accuracy says little.
QString onBaseline(const Evaluation& evaluation, const std::vector<AnswerMetrics>& answers)
{
    constexpr double lopsided = 0.8;
    std::map<std::string, Count> byTruth;
    for (const auto& [codes, count] : evaluation.counts())
        byTruth[codes.front()] += count;
    if (byTruth.empty())
        return {};
    const auto& [code, count] = *std::ranges::max_element(byTruth, {}, [](const auto& one) { return one.second; });
    const double share = shareOf(count, evaluation.size()).value();
    const auto doesNoBetter = [share](const AnswerMetrics& metrics) { return metrics.accuracy().value_or(1) <= share; };
    if (share < lopsided && std::ranges::none_of(answers, doesNoBetter))
        return {};
    const Answer usual = Answer::fromCode(code);
    const QString name =
        evaluation.isYesOrNo() ? evaluation.classLabel(usual.chosen().front()) : evaluation.question().describe(usual);
    return Tr::tr("Always answering “%1” would be right on %2, so go by each class’s precision and recall.")
        .arg(name, formatShare(share));
}

} // namespace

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
    if (const QString baseline = onBaseline(evaluation, answers); !baseline.isEmpty())
        all.prepend(baseline);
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

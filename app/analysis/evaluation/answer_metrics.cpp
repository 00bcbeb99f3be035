#include "app/analysis/evaluation/answer_metrics.h"

namespace tiebreak {

std::optional<double> AnswerMetrics::macroF1() const
{
    double sum = 0;
    double count = 0;
    for (const ClassMetrics& one : classes) {
        sum += one.f1().value_or(0);
        count += one.f1() ? 1 : 0;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

AnswerMetrics measureAnswers(const Evaluation& evaluation, std::size_t rater)
{
    AnswerMetrics metrics{.classes = std::vector<ClassMetrics>(evaluation.classCount())};
    for (const auto& [codes, count] : evaluation.counts()) {
        if (const std::optional<bool> differs = Answer::differ(codes.front(), codes[rater + 1]))
            (*differs ? metrics.wrong : metrics.right) += count;
        const Answer truth = Answer::fromCode(codes.front());
        const Answer given = Answer::fromCode(codes[rater + 1]);
        for (ClassIndex index = 0; index < metrics.classes.size(); ++index) {
            ClassMetrics& one = metrics.classes[index];
            one.support += truth.has(index) ? count : 0;
            one.found += truth.has(index) && given.has(index) ? count : 0;
            one.missed += truth.has(index) && given.verdict(index) == Verdict::No ? count : 0;
            one.falseAlarms += truth.verdict(index) == Verdict::No && given.has(index) ? count : 0;
        }
    }
    return metrics;
}

std::vector<std::vector<Count>> confusionMatrix(const Evaluation& evaluation, std::size_t rater)
{
    std::vector matrix(evaluation.classCount(), std::vector<Count>(evaluation.classCount()));
    for (const auto& [codes, count] : evaluation.counts()) {
        const std::vector<ClassIndex> truth = Answer::fromCode(codes.front()).chosen();
        const std::vector<ClassIndex> given = Answer::fromCode(codes[rater + 1]).chosen();
        if (!truth.empty() && !given.empty())
            matrix[truth.front()][given.front()] += count;
    }
    return matrix;
}

} // namespace tiebreak

#pragma once

#include "app/analysis/evaluation/evaluation.h"

namespace tiebreak {

/// One class against the rest, on the records in which the rater decided it.
struct ClassMetrics {
    Count found = 0;
    Count missed = 0;
    Count falseAlarms = 0;
    /// The records that the truth puts in the class, whether or not the rater decided it.
    Count support = 0;

    std::optional<double> precision() const { return shareOf(found, found + falseAlarms); }
    std::optional<double> recall() const { return shareOf(found, found + missed); }
    std::optional<double> f1() const { return shareOf(2 * found, 2 * found + falseAlarms + missed); }
};

struct AnswerMetrics {
    /// An answer to a multi question is right if it is on every class that the rater decided.
    Count right = 0;
    Count wrong = 0;
    std::vector<ClassMetrics> classes;

    std::optional<double> accuracy() const { return shareOf(right, right + wrong); }
    /// The mean over the classes that the truth or the rater chose.
    std::optional<double> macroF1() const;
};

AnswerMetrics measureAnswers(const Evaluation& evaluation, std::size_t rater);
/// Counts the records with a row for each class of the truth, and a column for each of the rater's. It is not for a
/// multi question.
std::vector<std::vector<Count>> confusionMatrix(const Evaluation& evaluation, std::size_t rater);

} // namespace tiebreak

#pragma once

#include "app/analysis/disagreement/rater_pair.h"
#include "app/analysis/stats/answer_counts.h"

namespace tiebreak {

struct EvaluationRequest {
    QString query;
    Subject subject;
    Rater truth;
    /// The raters to evaluate. Empty means those of machinesOf().
    std::vector<Rater> raters;
};

/// Raters beside the truth, on the records of a query that all of them have answered. Unless the raters were named, one
/// who answered none of those records is left out of that rule.
class Evaluation {
public:
    /// Throws UsageError.
    Evaluation(SnapshotPtr snapshot, EvaluationRequest request, const Progress& progress);

    const SnapshotPtr& snapshot() const { return snapshot_; }
    const Codebook& codebook() const { return snapshot_->codebook(); }
    const Question& question() const { return codebook().questions[subject().question]; }
    const QString& query() const { return request_.query; }
    /// For a flag, the subject is always its class "yes".
    Subject subject() const { return request_.subject; }
    const Rater& truth() const { return request_.truth; }
    const std::vector<Rater>& raters() const { return request_.raters; }

    const Selection& records() const { return records_.value(); }
    Count size() const { return records().count(); }
    /// The records that match the query, and the number among them that the truth has answered.
    const Selection& matches() const { return matches_; }
    Count labeledCount() const { return labeledCount_; }
    /// Whether the rater has answered any record that the truth has.
    bool answers(std::size_t rater) const { return answers_[rater]; }

    /// The number of classes that the rater has decided in any record. Only on a multi question can it skip some.
    std::size_t decidedClassCount(std::size_t rater) const;

    /// Whether the subject is one class, so that the classes to judge are "yes" and "no".
    bool isYesOrNo() const { return subject().classIndex.has_value(); }
    bool isMulti() const { return !isYesOrNo() && question().kind == QuestionKind::Multi; }
    std::size_t classCount() const { return isYesOrNo() ? 2 : question().classes.size(); }
    std::string classKey(ClassIndex index) const;
    QString classLabel(ClassIndex index) const;
    /// The records by their answers in those classes: the truth's first, then each rater's.
    const AnswerCounts& counts() const { return counts_; }

    /// Adds what is needed for a term to match only the evaluated records of the query.
    QString among(const QString& term) const;
    /// The term for the records in which a rater chose one of those classes, or decided against it.
    QString says(const Rater& rater, ClassIndex index, bool yes = true) const;
    QString isRight(std::size_t rater) const;
    QString isWrong(std::size_t rater) const;
    /// The truth against one rater, on the evaluated records.
    RaterPair pairWith(std::size_t rater) const;
    /// The subject as a RaterPair takes it, with a flag as a whole question.
    Subject pairSubject() const;

private:
    AnswerCounts inJudgedClasses(const AnswerCounts& counts) const;

    SnapshotPtr snapshot_;
    EvaluationRequest request_;
    Selection matches_;
    QString scope_;
    std::optional<Selection> records_;
    AnswerCounts counts_;
    std::vector<bool> answers_;
    Count labeledCount_ = 0;
};

/// Lists the teachers. Without any, it lists the models that have given labels.
std::vector<Rater> machinesOf(const Snapshot& snapshot);

} // namespace tiebreak

#pragma once

#include "app/analysis/audit/drawing.h"
#include "app/analysis/audit/predictors.h"
#include "app/analysis/stats/answer_counts.h"
#include "app/analysis/stats/estimate.h"

namespace tiebreak {

struct Accuracy {
    Estimate sensitivity;
    Estimate specificity;
    Estimate precision;
};

/// A sample with its labels at one moment. No record outside it enters any of its figures.
/// A `group` is a query that narrows the population; it may be empty.
class Study {
public:
    /// Throws UsageError for an unknown name.
    Study(const SnapshotPtr& snapshot, const QString& sampleName, const Progress& progress,
          IntervalKind leading = IntervalKind::Melded);

    /// In this snapshot, the sample's own questions are asked, and only its own coders count on its records.
    const SnapshotPtr& snapshot() const { return snapshot_; }
    const Codebook& codebook() const { return snapshot_->codebook(); }
    const Sample& sample() const { return sample_; }
    IntervalKind leadingInterval() const { return leading_; }
    /// The drawn records in their shuffled order, without those that the source has lost.
    const std::vector<DrawnRecord>& records() const { return records_; }
    /// The sample's coders who have labeled any of its records.
    const std::vector<Rater>& coders() const { return coders_; }
    /// The names of other curators who have labeled any of its records.
    const std::set<std::string>& leftOut() const { return leftOut_; }
    /// Whether the strata's queries still give the strata that it was drawn from.
    bool seesFrame() const { return partition_.has_value(); }

    /// Whether the record is in the class. It is unknown while the record has no final answer.
    std::optional<bool> truth(Row row, Subject subject) const;
    Count resolvedCount(QuestionIndex question) const;
    /// For each stratum, the drawn records that have a final answer.
    const std::vector<Count>& resolvedByStratum(QuestionIndex question) const { return resolved_[question]; }
    /// Returns the number of records in a group, which is known only if seesFrame().
    std::optional<Count> population(const QString& group, const Progress& progress) const;

    Estimate prevalence(Subject subject, const QString& group, const Progress& progress) const;
    Accuracy accuracy(Subject subject, const Predictor& predictor, const QString& group,
                      const Progress& progress) const;
    /// Estimates how often a rater's answer is the final one, among the records that it answers.
    Estimate shareRight(Subject subject, const Rater& rater, const Progress& progress) const;
    /// Computes the coders' unweighted agreement, in one stratum or in all.
    Agreement agreement(Subject subject, std::optional<std::size_t> stratum = {}) const;

private:
    /// For each stratum, how many sampled records of a query are in the class and how many are not, and whether the
    /// stratum has any record of that query at all.
    struct Part {
        std::vector<Count> yes;
        std::vector<Count> no;
        std::vector<bool> exists;
        bool isDrawn = false;
    };

    Part partOf(Subject subject, const std::function<bool(Row)>& contains) const;
    Part partOf(Subject subject, const QString& query, const Progress& progress) const;
    /// The part on which a predictor gives this verdict.
    Part partOf(Subject subject, const Predictor& predictor, Verdict verdict, const QString& group,
                const Progress& progress) const;
    Estimate shareOf(Subject subject, const Part& x, bool xTruth, const Part& y, bool yTruth,
                     const Message& whenEmpty) const;

    SnapshotPtr snapshot_;
    Sample sample_;
    IntervalKind leading_;
    std::vector<DrawnRecord> records_;
    std::vector<Rater> coders_;
    std::set<std::string> leftOut_;
    std::optional<Partition> partition_;
    /// These two are by question, and then by stratum. The answers are known only if seesFrame().
    std::vector<std::vector<Count>> resolved_;
    std::vector<std::vector<std::vector<TeachersAnswers>>> answersInFrame_;
};

using StudyPtr = std::shared_ptr<const Study>;

} // namespace tiebreak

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
    Study(SnapshotPtr snapshot, const QString& sampleName, const Progress& progress);

    const SnapshotPtr& snapshot() const { return snapshot_; }
    const Codebook& codebook() const { return snapshot_->codebook(); }
    const Sample& sample() const { return sample_; }
    /// In the shuffled order. Records that the source has lost are not among them.
    const std::vector<DrawnRecord>& records() const { return records_; }
    /// The curators who have labeled any of them.
    const std::vector<Rater>& coders() const { return coders_; }
    /// Whether the strata's queries still give the strata that it was drawn from.
    bool seesFrame() const { return partition_.has_value(); }

    /// Nothing while the record has no final answer.
    std::optional<bool> truth(Row row, Subject subject) const;
    Count resolvedCount(QuestionIndex question) const;
    /// Nothing where the frame cannot be seen.
    std::optional<Count> population(const QString& group, const Progress& progress) const;

    Estimate prevalence(Subject subject, const QString& group, const Progress& progress) const;
    Accuracy accuracy(Subject subject, const Predictor& predictor, const QString& group,
                      const Progress& progress) const;
    /// Among the coders, in one stratum or in all, without weights.
    Agreement agreement(Subject subject, std::optional<std::size_t> stratum = {}) const;

private:
    /// Those of a query's records, stratum by stratum.
    struct Part {
        std::vector<Count> yes;
        std::vector<Count> no;
        std::vector<bool> exists;
    };

    Part partOf(Subject subject, const QString& query, const Progress& progress) const;
    Estimate shareOf(Subject subject, const Part& x, bool xTruth, const Part& y, bool yTruth,
                     const Message& whenEmpty) const;

    SnapshotPtr snapshot_;
    Sample sample_;
    std::vector<DrawnRecord> records_;
    std::vector<Rater> coders_;
    std::optional<Partition> partition_;
};

using StudyPtr = std::shared_ptr<const Study>;

} // namespace tiebreak

#pragma once

#include "app/base/numbers.h"
#include "app/query/catalog.h"
#include "app/query/selection.h"

namespace tiebreak {

inline constexpr std::size_t mostStrata = 200;

/// There is one for each teacher.
using TeachersAnswers = std::vector<Answer>;

/// Assigns each record to the first stratum whose query matches it.
class Partition {
public:
    /// Throws UsageError, naming the stratum whose query is wrong.
    Partition(const SnapshotPtr& snapshot, const QString& frame, const std::vector<Stratum>& strata,
              const Progress& progress);

    /// A record outside the sampling frame has no stratum.
    std::optional<std::size_t> stratumOf(Row row) const
    {
        return strata_[row] < sizes_.size() ? std::optional<std::size_t>(strata_[row]) : std::nullopt;
    }
    const std::vector<Count>& sizes() const { return sizes_; }
    std::vector<Count> sizesWithin(const Selection& selection) const;
    /// Returns, for each stratum, the combinations of the teachers' answers that occur in it.
    std::vector<std::vector<TeachersAnswers>> answersByStratum(const SnapshotPtr& snapshot, QuestionIndex question,
                                                               const Progress& progress) const;
    /// Returns each stratum's mean score over all records and teachers. A stratum without scores has none.
    std::vector<std::optional<double>> meanScores(const SnapshotPtr& snapshot, Subject subject,
                                                  const Progress& progress) const;

private:
    std::vector<std::uint8_t> strata_;
    std::vector<Count> sizes_;
};

struct SuggestedStratum {
    Stratum stratum;
    /// What its query means, in words.
    QString definition;
};

/// Sets apart the records that the teachers say yes to, or nearly do, where a rare class is mostly found.
std::vector<SuggestedStratum> explainedStrata(const SnapshotPtr& snapshot, Subject subject);
/// Returns the strata of explainedStrata() without their definitions.
std::vector<Stratum> suggestStrata(const SnapshotPtr& snapshot, Subject subject);

} // namespace tiebreak

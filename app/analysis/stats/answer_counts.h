#pragma once

#include "app/analysis/stats/agreement.h"
#include "app/base/numbers.h"
#include "app/query/catalog.h"
#include "app/query/selection.h"

namespace tiebreak {

/// From each rater's Answer code to the number of records.
using AnswerCounts = std::map<std::vector<std::string>, Count>;

AnswerCounts countAnswers(const SnapshotPtr& snapshot, const Selection& selection, QuestionIndex question,
                          const std::vector<Rater>& raters, const Progress& progress);

/// With a class, the ratings are yes or no on it. A whole multi question has a class for each set that occurs,
/// and each record's sets are cut down to the classes that all who answered it decided.
Ratings ratingsOf(const Codebook& codebook, Subject subject, const AnswerCounts& counts, std::size_t raterCount);

} // namespace tiebreak

#pragma once

#include "app/analysis/stats/agreement.h"
#include "app/base/numbers.h"
#include "app/query/catalog.h"
#include "app/query/field.h"
#include "app/query/selection.h"

namespace tiebreak {

/// The key holds each rater's Answer code, and the value is the number of records.
using AnswerCounts = std::map<std::vector<std::string>, Count>;

AnswerCounts countAnswers(const SnapshotPtr& snapshot, const Selection& selection, QuestionIndex question,
                          const std::vector<Rater>& raters, const Progress& progress);
/// The same for the stored texts of any fields that have few values and no lists.
AnswerCounts countCombinations(const std::vector<Field>& fields, const Selection& selection, const Progress& progress);

/// If the subject is one class, the ratings are yes or no on that class. If it is a whole multi question, each set of
/// chosen classes counts as one class, and only the classes that all of a record's raters decided are compared.
Ratings ratingsOf(const Codebook& codebook, Subject subject, const AnswerCounts& counts, std::size_t raterCount);

} // namespace tiebreak

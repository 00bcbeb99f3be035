#pragma once

#include "app/query/field.h"

/// The fields that hold what raters say, and how they differ.
namespace tiebreak {

/// The value of an answer that chooses no class.
inline constexpr std::string_view noClass = "none";

/// Stores Answer codes, and decodes them to class keys.
Field answerField(const SnapshotPtr& snapshot, QuestionIndex question, const Rater& rater);
/// Every teacher's answer, each distinct class once.
Field teachersAnswersField(const SnapshotPtr& snapshot, QuestionIndex question);
/// Whether the rater chose the class; missing where it did not decide.
Field verdictField(const SnapshotPtr& snapshot, QuestionIndex question, ClassIndex index, const Rater& rater);
Field scoreField(const SnapshotPtr& snapshot, QuestionIndex question, ClassIndex index, const Rater& teacher);

/// The largest over all questions, if none is given.
Field gapField(const SnapshotPtr& snapshot, std::optional<QuestionIndex> question);
/// The keys of the questions on which the teachers differ.
Field splitsField(const SnapshotPtr& snapshot);
Field splitField(const SnapshotPtr& snapshot, QuestionIndex question);
Field splitField(const SnapshotPtr& snapshot, QuestionIndex question, const Rater& first, const Rater& second);

} // namespace tiebreak

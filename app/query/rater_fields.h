#pragma once

#include "app/codebook/subject.h"
#include "app/query/field.h"

/// The fields that hold what raters say, and how they differ.
namespace tiebreak {

QString nameInQuery(const Codebook& codebook, Subject subject);

/// The field stores Answer codes, and decodes them to class keys.
Field answerField(const SnapshotPtr& snapshot, QuestionIndex question, const Rater& rater);
/// The field lists each class that any teacher chose, once.
Field teachersAnswersField(const SnapshotPtr& snapshot, QuestionIndex question);
/// The field says whether the rater chose the class. It is missing if the rater did not decide.
Field verdictField(const SnapshotPtr& snapshot, QuestionIndex question, ClassIndex index, const Rater& rater);
Field scoreField(const SnapshotPtr& snapshot, QuestionIndex question, ClassIndex index, const Rater& teacher);

/// The field is the gap between the teachers' scores. Without a question, it is the largest gap of all questions.
Field gapField(const SnapshotPtr& snapshot, std::optional<QuestionIndex> question);
/// Throws UsageError unless both raters are teachers.
Field gapField(const SnapshotPtr& snapshot, QuestionIndex question, const Rater& first, const Rater& second);
/// The keys of the questions on which the teachers differ.
Field splitsField(const SnapshotPtr& snapshot);
Field splitField(const SnapshotPtr& snapshot, QuestionIndex question);
Field splitField(const SnapshotPtr& snapshot, Subject subject, const Rater& first, const Rater& second);

} // namespace tiebreak

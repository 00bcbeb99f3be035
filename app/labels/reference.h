#pragma once

#include "app/labels/snapshot.h"

/// The reference is the final answer, or else the label that the file came with.

namespace tiebreak {

/// Returns the answer by which the curators replace the file's label, if they do. It is unanswered where their other
/// answers mean that the question does not apply.
std::optional<Answer> overridingAnswer(const Codebook& codebook, const RecordLabels& labels, QuestionIndex question);
Answer answerInFile(const Index& index, Row row, QuestionIndex question);
Answer referenceAnswer(const Snapshot& snapshot, Row row, QuestionIndex question);

/// The question to evaluate unless the user chooses: the first on screen that the file has labels for, or else the
/// first that is asked.
QuestionIndex firstReferenceQuestion(const Snapshot& snapshot);

/// Says where a rater's answer was taken from, as Response::via does. The final answer and the reference count as taken
/// only if nobody chose that answer themselves.
std::string originOf(const RecordLabels& labels, const Rater& rater, QuestionIndex question);
/// Whether an origin is a teacher or the teachers' agreement.
bool isMachine(const Codebook& codebook, std::string_view origin);

} // namespace tiebreak

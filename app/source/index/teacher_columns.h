#pragma once

#include "app/source/index/decision_policy.h"

#include <functional>

namespace tiebreak {

/// One teacher's scores on one question within a segment: a span of rows for each class.
using ScoreColumns = std::vector<std::span<const float>>;

ScoreColumns scoreColumns(const Segment& segment, const Codebook& codebook, QuestionIndex question,
                          TeacherIndex teacher);

/// Each row's peak, or the classes that reach their thresholds.
Chunk answersFromScores(const Question& question, TeacherIndex teacher, const ScoreColumns& scores, Row rowCount);

/// Reads a column of class names as answers. A row that names anything else has no answer.
Chunk answersNamedIn(const Chunk& names, const Question& question, Row rowCount);

/// If the warning is about a label of the file that is not a class of this question, returns that label.
std::optional<QString> unknownLabelIn(const Message& warning, const Question& question);

/// Calls `warn` for each answer that is not a class in the codebook.
void addTeacherAnswers(Segment& segment, const Codebook& codebook, const DecisionPolicy* policy,
                       const std::function<void(Row, const Message&)>& warn);

} // namespace tiebreak

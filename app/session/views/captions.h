#pragma once

#include "app/source/index/index.h"

namespace tiebreak {

/// Says in words what the teachers answered, and explains whatever in their scores would look like a mistake.
QString captionOf(const Index& index, Row row, QuestionIndex question);

/// Puts a teacher's answer into words. One that chose nothing did not decide, unless it ruled out another's choice.
QString describeTeachersAnswer(const Index& index, Row row, QuestionIndex question, TeacherIndex teacher);

} // namespace tiebreak

#pragma once

#include "app/labels/form.h"
#include "app/source/index/index.h"

/// How a machine's answers enter a form, which happens only when the curator asks.
namespace tiebreak {

/// The teacher's answer as a curator could give it; open where it abstains or breaks a rule.
Answer takeableAnswer(const Index& index, Row row, QuestionIndex question, TeacherIndex teacher);

void takeTeacher(const Index& index, Row row, TeacherIndex teacher, const Asked& asked, Form& form);
/// Takes what all teachers answered alike and opens the rest. Answers that the curator chose stay.
void takeConsensus(const Index& index, Row row, const Asked& asked, Form& form);

} // namespace tiebreak

#pragma once

#include "app/labels/form.h"
#include "app/source/index/index.h"

/// These copy a machine's answers into a form, which happens only when the curator asks for it.
namespace tiebreak {

/// Returns the teacher's answer as a curator could give it. It is left unanswered if the teacher abstains or breaks a
/// rule.
Answer takeableAnswer(const Index& index, Row row, QuestionIndex question, TeacherIndex teacher);

void takeTeacher(const Index& index, Row row, TeacherIndex teacher, const Asked& asked, Form& form);
/// Copies the answers on which all teachers agree, and clears the rest. Answers that the curator chose are kept.
void takeConsensus(const Index& index, Row row, const Asked& asked, Form& form);

} // namespace tiebreak

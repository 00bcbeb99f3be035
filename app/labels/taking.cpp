#include "app/labels/taking.h"

namespace tiebreak {

Answer takeableAnswer(const Index& index, Row row, QuestionIndex questionIndex, TeacherIndex teacher)
{
    const Question& question = index.codebook().questions[questionIndex];
    const Answer answer = index.answer(row, questionIndex, teacher).fullyDecided();
    const bool isNull = question.condition && question.nullClass && answer.has(*question.nullClass);
    const auto isRetired = [&](ClassIndex chosen) { return question.classes[chosen].past.isRetired; };
    return isNull || std::ranges::any_of(answer.chosen(), isRetired) || !respectsLoneClasses(question, answer)
               ? Answer()
               : answer;
}

void takeTeacher(const Index& index, Row row, TeacherIndex teacher, const Asked& asked, Form& form)
{
    const Codebook& codebook = index.codebook();
    for (QuestionIndex question = 0; question < asked.size(); ++question) {
        const Answer answer = takeableAnswer(index, row, question, teacher);
        if (asked[question] && answer.isAnswered())
            respond(codebook, form, question, {answer, codebook.teachers[teacher].key});
        else if (asked[question] && !form.responses[question].via.empty())
            respond(codebook, form, question, {});
    }
}

void takeConsensus(const Index& index, Row row, const Asked& asked, Form& form)
{
    const Codebook& codebook = index.codebook();
    for (QuestionIndex question = 0; question < asked.size() && !codebook.teachers.empty(); ++question) {
        const Response& current = form.responses[question];
        if (!asked[question] || (current.answer.isAnswered() && current.via.empty()))
            continue;
        const Answer answer = takeableAnswer(index, row, question, 0);
        bool isShared = answer.isAnswered();
        for (TeacherIndex teacher = 1; teacher < codebook.teachers.size(); ++teacher)
            isShared = isShared && takeableAnswer(index, row, question, teacher) == answer;
        respond(codebook, form, question, isShared ? Response{answer, std::string(viaConsensus)} : Response());
    }
}

} // namespace tiebreak

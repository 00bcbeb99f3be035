#include "app/labels/adjudication.h"

#include "app/labels/stage.h"

namespace tiebreak {

std::vector<LabelPtr> codersOf(const RecordLabels& labels)
{
    std::vector<LabelPtr> coders = labels.curatorsLabels();
    std::ranges::sort(coders, {}, &Label::raterId);
    return coders;
}

Form undisputedForm(const Codebook& codebook, const RecordLabels& labels)
{
    Form form = Form::blank(codebook);
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question)
        form.responses[question].answer = labels.sharedAnswer(question);
    applyConditions(codebook, form);
    return form;
}

Form formToDecide(const Codebook& codebook, const RecordLabels& labels)
{
    Form form = undisputedForm(codebook, labels);
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question) {
        const LabelPtr decision = labels.decisionOn(question);
        if (decision && decision->ruling.resolved && decision->form.answer(question).isAnswered())
            form.responses[question] = decision->form.responses[question];
    }
    applyConditions(codebook, form);
    return form;
}

void sideWith(const Codebook& codebook, const RecordLabels& labels, const Label& coder, Form& form)
{
    // Taking a screener's side on the full text must not reopen what was settled about the abstract.
    Asked taken(codebook.questions.size(), true);
    if (codebook.screening && form.answer(codebook.screening->abstract).isAnswered() &&
        coder.form.answer(codebook.screening->fullText).isAnswered())
        taken = askedAt(codebook, Stage::FullText);
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question) {
        const Answer& answer = coder.form.answer(question);
        if (taken[question] && answer.isAnswered() &&
            (labels.isDisputed(question) || !form.answer(question).isAnswered()))
            respond(codebook, form, question, {answer, std::string(personIn(coder.raterId))});
    }
}

std::optional<QuestionIndex> unsettledQuestion(const Codebook& codebook, const RecordLabels& labels, const Form& form)
{
    for (const QuestionIndex question : codebook.displayOrder) {
        if (labels.isDisputed(question) && applies(codebook, form, question) && !form.answer(question).isAnswered())
            return question;
    }
    return std::nullopt;
}

} // namespace tiebreak

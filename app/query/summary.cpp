#include "app/query/summary.h"

#include "app/base/tr.h"

namespace tiebreak {

QString summarize(const Codebook& codebook, const Form& form, const Form* comparedWith)
{
    QStringList parts;
    for (const QuestionIndex index : codebook.displayOrder) {
        const Question& question = codebook.questions[index];
        if (comparedWith && comparedWith->answer(index) == form.answer(index))
            continue;
        if (comparedWith && !form.answer(index).isAnswered())
            parts << Tr::tr("%1: not answered").arg(question.label);
        else if (form.answer(index).isAnswered() && applies(codebook, form, index))
            parts << Tr::tr("%1: %2").arg(question.label, question.describe(form.answer(index)));
    }
    if (form.confidence && !codebook.screening && (!comparedWith || comparedWith->confidence != form.confidence))
        parts << Tr::tr("Confidence: %1").arg(describe(*form.confidence));
    if (!form.reason.isEmpty() && (!comparedWith || comparedWith->reason != form.reason))
        parts << Tr::tr("“%1”").arg(form.reason);
    return parts.join(" · ");
}

QString answersInWords(const Codebook& codebook, const Asked& asked, const Form& form)
{
    if (codebook.screening)
        return decisionInWords(codebook, stageAsked(codebook, asked), form);
    QStringList parts;
    for (const QuestionIndex index : codebook.displayOrder) {
        const Question& question = codebook.questions[index];
        const Answer& answer = form.answer(index);
        if (!answer.isAnswered() || !applies(codebook, form, index))
            continue;
        if (question.kind != QuestionKind::Flag || index == codebook.displayOrder.front())
            parts << question.describe(answer);
        else if (answer.has(flagYes))
            parts << question.label;
        else if (parts.isEmpty())
            parts << Tr::tr("%1: %2").arg(question.label, question.describe(answer));
    }
    return parts.join(" · ");
}

QString decisionInWords(const Codebook& codebook, Stage stage, const Form& form)
{
    const StageQuestions questions = codebook.screening.value();
    const Answer& answer = form.answer(questions.flagOf(stage));
    if (!answer.isAnswered())
        return {};
    if (answer.has(flagYes))
        return stage == Stage::Abstract && form.answer(questions.maybe).has(flagYes) ? Tr::tr("Maybe")
                                                                                     : Tr::tr("Include");
    const QString reason = codebook.questions[questions.reason].describe(form.answer(questions.reason));
    return stage == Stage::Abstract || !form.answer(questions.reason).isAnswered() ? Tr::tr("Exclude")
                                                                                   : Tr::tr("Exclude: %1").arg(reason);
}

} // namespace tiebreak

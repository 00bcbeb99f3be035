#include "app/labels/form.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/messages.h"

namespace tiebreak {

std::string_view keyOf(Confidence confidence)
{
    switch (confidence) {
    case Confidence::Low: return "low";
    case Confidence::Medium: return "medium";
    case Confidence::High: break;
    }
    return "high";
}

QString describe(Confidence confidence)
{
    switch (confidence) {
    case Confidence::Low: return Tr::tr("Low");
    case Confidence::Medium: return Tr::tr("Medium");
    case Confidence::High: break;
    }
    return Tr::tr("High");
}

std::optional<Confidence> parseConfidence(std::string_view key)
{
    for (const Confidence confidence : {Confidence::Low, Confidence::Medium, Confidence::High}) {
        if (caseFolded(key) == keyOf(confidence))
            return confidence;
    }
    return std::nullopt;
}

std::vector<Answer> Form::answers() const
{
    std::vector<Answer> all(responses.size());
    std::ranges::transform(responses, all.begin(), &Response::answer);
    return all;
}

bool Form::hasAnswers() const
{
    return std::ranges::any_of(responses, [](const Response& response) { return response.answer.isAnswered(); });
}

bool applies(const Codebook& codebook, const Form& form, QuestionIndex question)
{
    const auto& condition = codebook.questions[question].condition;
    return !condition || form.answer(condition->question).has(condition->requiredClass);
}

std::optional<QuestionIndex> firstOpenQuestion(const Codebook& codebook, const Form& form, const Asked& asked)
{
    for (const QuestionIndex question : codebook.displayOrder) {
        if (asked[question] && !codebook.questions[question].isOptional && applies(codebook, form, question) &&
            !form.answer(question).isAnswered())
            return question;
    }
    return std::nullopt;
}

std::optional<QuestionIndex> nextOpenQuestion(const Codebook& codebook, const Form& form, const Asked& asked,
                                              QuestionIndex current)
{
    Asked later = asked;
    for (auto earlier = codebook.displayOrder.begin(); *earlier != current; ++earlier)
        later[*earlier] = false;
    const std::optional<QuestionIndex> next = firstOpenQuestion(codebook, form, later);
    return next ? next : firstOpenQuestion(codebook, form, asked);
}

std::optional<QuestionIndex> demandedQuestion(const Codebook& codebook, const Form& form)
{
    Asked conditional;
    for (const Question& question : codebook.questions)
        conditional.push_back(question.condition.has_value());
    return firstOpenQuestion(codebook, form, conditional);
}

std::optional<QuestionIndex> questionWithSplitClass(const Codebook& codebook, const Form& form, const Asked& asked)
{
    for (const QuestionIndex question : codebook.displayOrder) {
        for (const ClassIndex chosen : form.answer(question).chosen()) {
            if (const Past& past = codebook.questions[question].classes[chosen].past;
                asked[question] && past.isRetired && past.recheckBefore > 0)
                return question;
        }
    }
    return std::nullopt;
}

bool respectsLoneClasses(const Question& question, const Answer& answer)
{
    const auto chosen = answer.chosen();
    return chosen.size() < 2 ||
           std::ranges::none_of(chosen, [&](ClassIndex index) { return question.classes[index].standsAlone; });
}

Message brokenRule(const Codebook& codebook, const Form& form)
{
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        const Question& question = codebook.questions[index];
        const Answer& answer = form.answer(index);
        for (const ClassIndex chosen : answer.chosen()) {
            if (question.classes[chosen].standsAlone && !respectsLoneClasses(question, answer))
                return msg::classStandsAlone(question.classes[chosen].label);
        }
        if (!question.condition)
            continue;
        const auto [parent, required] = *question.condition;
        const QString& trigger = codebook.questions[parent].classes[required].label;
        const bool isGiven = answer.isAnswered() && !(question.nullClass && answer.has(*question.nullClass));
        if (isGiven && !applies(codebook, form, index))
            return msg::conditionNotMet(question.label, trigger);
        if (!isGiven && !question.isOptional && applies(codebook, form, index))
            return msg::answerRequired(question.label, trigger);
    }
    if (form.reason.toUcs4().size() > longestReason)
        return msg::noteTooLong(longestReason);
    return {};
}

void applyConditions(const Codebook& codebook, Form& form)
{
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        const Question& question = codebook.questions[index];
        if (!question.condition)
            continue;
        Response& response = form.responses[index];
        if (applies(codebook, form, index)) {
            if (question.nullClass && response.answer.has(*question.nullClass))
                response = {};
        } else if (question.nullClass && form.answer(question.condition->question).isAnswered()) {
            response = {Answer::only(question.classes.size(), *question.nullClass)};
        } else {
            response = {};
        }
    }
}

void respond(const Codebook& codebook, Form& form, QuestionIndex question, Response response)
{
    form.responses[question] = std::move(response);
    applyConditions(codebook, form);
}

Answer withClass(const Question& question, const Answer& current, ClassIndex index)
{
    Answer alone = Answer::only(question.classes.size(), index);
    if (question.kind != QuestionKind::Multi || !current.isAnswered())
        return alone;
    Answer answer = current;
    // A retired class is in no list, so it could not be unticked otherwise.
    for (const ClassIndex chosen : current.chosen())
        answer.set(chosen, toVerdict(!question.classes[chosen].past.isRetired));
    answer.set(index, toVerdict(!current.has(index)));
    // Unticking the last class reopens the question, because "none" is a choice of its own.
    if (answer.chosen().empty())
        return {};
    return respectsLoneClasses(question, answer) ? answer : alone;
}

} // namespace tiebreak

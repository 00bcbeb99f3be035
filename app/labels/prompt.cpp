#include "app/labels/prompt.h"

#include "app/base/tr.h"

#include <span>

namespace tiebreak {
namespace {

/// On a scale such as 0 to 4, each class gets its own digit as its key.
std::optional<std::size_t> keyOfDigit(const AnswerClass& item)
{
    constexpr int digitCount = 10;
    const int digit = item.label.size() == 1 ? item.label.front().digitValue() : -1;
    return digit < 0 ? std::nullopt : std::optional<std::size_t>((digit + digitCount - 1) % digitCount);
}

Prompt promptForFlags(const Codebook& codebook, QuestionIndex first, QuestionIndex second)
{
    const Question& one = codebook.questions[first];
    const Question& other = codebook.questions[second];
    const auto answers = [&](ClassIndex toFirst, ClassIndex toSecond) {
        return Answers{{first, Answer::only(2, toFirst)}, {second, Answer::only(2, toSecond)}};
    };
    return {one.label + '\n' + other.label,
            {},
            first,
            {{0, Tr::tr("Neither"), {}, answers(flagNo, flagNo)},
             {1, one.label, one.help, answers(flagYes, flagNo)},
             {2, other.label, other.help, answers(flagNo, flagYes)},
             {3, Tr::tr("Both"), {}, answers(flagYes, flagYes)}}};
}

Prompt promptForReason(const Snapshot& snapshot, QuestionIndex reason)
{
    const auto [flag, verdict] = snapshot.codebook().questions[reason].condition.value();
    const Question& decision = snapshot.codebook().questions[flag];
    Prompt prompt = promptFor(snapshot, reason);
    prompt.note = Tr::tr("A reason also answers “%1” with %2.").arg(decision.label, decision.classes[verdict].label);
    for (Prompt::Choice& choice : prompt.choices)
        choice.answers.emplace(choice.answers.begin(), flag, Answer::only(2, verdict));
    return prompt;
}

} // namespace

Answers answersIn(const Form& form)
{
    Answers answers;
    for (QuestionIndex question = 0; question < form.responses.size(); ++question) {
        if (form.answer(question).isAnswered())
            answers.emplace_back(question, form.answer(question));
    }
    return answers;
}

std::vector<std::optional<ClassIndex>> optionsOf(const Question& question)
{
    std::vector<std::optional<ClassIndex>> all;
    if (question.kind == QuestionKind::Multi)
        all.emplace_back();
    for (ClassIndex index = 0; index < question.classes.size(); ++index) {
        if ((!question.condition || index != question.nullClass) && !question.classes[index].past.isRetired)
            all.emplace_back(index);
    }
    return all;
}

Prompt promptFor(const Snapshot& snapshot, QuestionIndex index)
{
    const Question& question = snapshot.codebook().questions[index];
    const std::size_t classCount = question.classes.size();
    const bool isScale =
        question.kind == QuestionKind::Single &&
        std::ranges::all_of(question.classes, [](const auto& item) { return keyOfDigit(item).has_value(); });
    Prompt prompt{question.label, question.help, index};
    // While there are keys to spare, a retired class leaves a gap, so that the others keep the keys that coders know.
    const std::size_t firstPlace = question.kind == QuestionKind::Multi ? 1 : 0;
    const bool leavesGaps = firstPlace + classCount <= Prompt::keyCount;
    for (const std::optional<ClassIndex> option : optionsOf(question)) {
        const auto before = std::span(question.classes).first(leavesGaps ? option.value_or(0) : 0);
        const std::size_t place = prompt.choices.size() + std::ranges::count_if(before, [](const AnswerClass& item) {
                                      return item.past.isRetired;
                                  });
        if (place == Prompt::keyCount)
            break;
        if (!option) {
            prompt.choices.push_back({place, question.noneLabel, {}, {{index, Answer(classCount, Verdict::No)}}});
            continue;
        }
        const AnswerClass& item = question.classes[*option];
        prompt.choices.push_back({isScale ? keyOfDigit(item).value() : place,
                                  item.label,
                                  snapshot.definitionOf(index, *option),
                                  {{index, Answer::only(classCount, *option)}}});
    }
    return prompt;
}

std::optional<Prompt> nextPrompt(const Snapshot& snapshot, const Form& form)
{
    const Codebook& codebook = snapshot.codebook();
    if (const std::optional<QuestionIndex> reason = reasonQuestion(codebook, snapshot.asked))
        return promptForReason(snapshot, *reason);
    // A sole question keeps its keys once it is answered, so that one key also corrects it.
    std::optional<QuestionIndex> first = firstOpenQuestion(codebook, form, snapshot.asked);
    if (!first)
        first = soleQuestion(codebook, snapshot.asked);
    if (!first)
        return std::nullopt;
    Asked others = snapshot.asked;
    others[*first] = false;
    const std::optional<QuestionIndex> second = firstOpenQuestion(codebook, form, others);
    const auto isFlag = [&](QuestionIndex index) { return codebook.questions[index].kind == QuestionKind::Flag; };
    return second && isFlag(*first) && isFlag(*second) ? promptForFlags(codebook, *first, *second)
                                                       : promptFor(snapshot, *first);
}

std::optional<QuestionIndex> soleQuestion(const Codebook& codebook, const Asked& asked)
{
    std::vector<QuestionIndex> needed;
    for (QuestionIndex index = 0; index < asked.size(); ++index) {
        if (asked[index] && !codebook.questions[index].isOptional && !codebook.questions[index].condition)
            needed.push_back(index);
    }
    const bool isSole = needed.size() == 1 && codebook.questions[needed.front()].kind != QuestionKind::Multi;
    return isSole ? std::optional(needed.front()) : std::nullopt;
}

std::optional<QuestionIndex> reasonQuestion(const Codebook& codebook, const Asked& asked)
{
    const QuestionIndex flag = codebook.displayOrder.front();
    if (soleQuestion(codebook, asked) != flag || codebook.questions[flag].kind != QuestionKind::Flag)
        return std::nullopt;
    std::optional<QuestionIndex> reason;
    for (const QuestionIndex index : codebook.displayOrder) {
        const Question& question = codebook.questions[index];
        if (!asked[index] || !question.condition)
            continue;
        // A question that another answer demands needs the keys for itself.
        if (!question.isOptional)
            return std::nullopt;
        if (!reason && question.condition->question == flag && question.condition->requiredClass == flagNo)
            reason = index;
    }
    return reason;
}

} // namespace tiebreak

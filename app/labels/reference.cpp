#include "app/labels/reference.h"

#include <algorithm>

namespace tiebreak {

std::optional<Answer> overridingAnswer(const Codebook& codebook, const RecordLabels& labels, QuestionIndex question)
{
    if (Answer answer = labels.finalAnswer(question); answer.isAnswered())
        return answer;
    const std::optional<Condition>& condition = codebook.questions[question].condition;
    if (condition && labels.finalAnswer(condition->question).verdict(condition->requiredClass) == Verdict::No)
        return Answer();
    return std::nullopt;
}

Answer answerInFile(const Index& index, Row row, QuestionIndex question)
{
    const Codebook& codebook = index.codebook();
    return codebook.questions[question].earlierPath.empty() ? Answer()
                                                            : index.answer(row, question, codebook.teachers.size());
}

Answer referenceAnswer(const Snapshot& snapshot, Row row, QuestionIndex question)
{
    const std::optional<Answer> answer = overridingAnswer(snapshot.codebook(), snapshot.labels.at(row), question);
    return answer ? *answer : answerInFile(*snapshot.index, row, question);
}

QuestionIndex firstReferenceQuestion(const Snapshot& snapshot)
{
    return std::ranges::max(snapshot.codebook().displayOrder, {}, [&](QuestionIndex question) {
        return std::pair<bool, bool>(!snapshot.codebook().questions[question].earlierPath.empty(),
                                     snapshot.asked[question]);
    });
}

std::string originOf(const RecordLabels& labels, const Rater& rater, QuestionIndex question)
{
    if (!rater.raterId.empty()) {
        const LabelPtr label = labels.labelOf(rater.raterId);
        return label ? label->form.responses[question].via : std::string();
    }
    const Answer answer = labels.finalAnswer(question);
    std::string origin;
    for (const LabelPtr& label : labels.curatorsLabels()) {
        const Response& response = label->form.responses[question];
        if (!answer.isAnswered() || response.answer != answer)
            continue;
        origin = response.via;
        if (!response.isTaken())
            break;
    }
    return origin;
}

bool isMachine(const Codebook& codebook, std::string_view origin)
{
    return !origin.empty() && (origin == viaConsensus || codebook.findTeacher(origin));
}

} // namespace tiebreak

#include "app/labels/answer_json.h"

#include "app/base/json/json_writer.h"
#include "app/base/json/members.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"

#include <utility>

namespace tiebreak {

std::optional<std::vector<std::string>> classNamesInJson(const Question& question, std::string_view json)
{
    const bool isList = json.starts_with('[');
    if (json == "null" || json.starts_with('{') || (isList && question.kind != QuestionKind::Multi))
        return std::nullopt;
    std::vector<std::string> names;
    for (const Child& item : isList ? childrenOf(json, 0) : std::vector{Child{.value = {0, json.size()}}})
        names.push_back(Members::textOf(item.value.in(json)));
    // A table has the classes of a multi question in one cell.
    if (question.kind == QuestionKind::Multi && !isList && !question.findClass(names.front())) {
        const QString cell = toQString(std::exchange(names, {}).front());
        for (const QString& name : cell == toQString(noClass) ? QStringList() : question.classNamesIn(cell))
            names.push_back(name.toStdString());
        if (names.empty() && cell != toQString(noClass))
            return std::nullopt;
    }
    return names;
}

std::optional<Answer> answerFromJson(const Question& question, std::string_view json)
{
    if (json == "null")
        return Answer();
    const std::optional<std::vector<std::string>> names = classNamesInJson(question, json);
    if (!names)
        return std::nullopt;
    Answer answer(question.classes.size(), Verdict::No);
    for (const std::string& name : *names) {
        const auto index = question.findClass(name);
        if (!index)
            return std::nullopt;
        answer.set(*index, Verdict::Yes);
    }
    return answer;
}

std::string answerToJson(const Question& question, const Answer& answer)
{
    if (!answer.isAnswered() || (question.nullClass && answer.has(*question.nullClass)))
        return "null";
    if (question.kind == QuestionKind::Flag)
        return answer.has(flagYes) ? "true" : "false";
    const std::vector<std::size_t> chosen = answer.chosen();
    if (question.kind != QuestionKind::Multi && !chosen.empty())
        return toJsonString(question.classes[chosen.front()].key);
    std::string list;
    JsonWriter json(list);
    json.open('[');
    for (const ClassIndex index : chosen)
        json.text(question.classes[index].key);
    json.close(']');
    return list;
}

} // namespace tiebreak

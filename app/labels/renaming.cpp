#include "app/labels/renaming.h"

#include "app/base/json/json.h"
#include "app/base/json/json_writer.h"
#include "app/base/json/members.h"
#include "app/labels/answer_json.h"
#include "app/labels/entry_keys.h"

#include <nlohmann/json.hpp>

#include <set>

namespace tiebreak {
namespace {

bool hasPastNames(const Question& question)
{
    return question.past.hasNames() ||
           std::ranges::any_of(question.classes, [](const AnswerClass& item) { return item.past.hasNames(); });
}

/// Returns the entry as it was before any classes or questions were merged. An answer that someone has edited since
/// stays as they left it.
std::string asGiven(std::string_view entry, std::string_view beforeMergeKey)
{
    Members members(entry);
    for (const auto& [key, record] : Members(members[beforeMergeKey])) {
        const Members merge(record);
        if (parseJson(members[key]) != parseJson(merge["to"]) || !merge.contains("from"))
            continue;
        const Members given(merge["from"]);
        if (!given.contains(key))
            members.erase(key);
        for (const auto& [givenKey, value] : given)
            members.set(givenKey, value);
    }
    members.erase(beforeMergeKey);
    return members.toJson();
}

const Question* questionOnceNamed(const Codebook& codebook, const std::string& key)
{
    const std::optional<QuestionIndex> index = codebook.findQuestion(key);
    const Question* question = index ? &codebook.questions[*index] : nullptr;
    const bool isMeant =
        question && (key == question->key || question->past.wasNamed(key) || question->past.tookIn(key));
    return isMeant && hasPastNames(*question) ? question : nullptr;
}

/// Writes the question's answer in the current names. If a merge loses detail, the original goes into `merges`.
void writeRenamedAnswer(const Codebook& codebook, const Question& question, const Members& given, JsonWriter& json,
                        Json& merges)
{
    Json from = Json::object();
    Answer answer;
    bool isRenamed = false;
    bool isMerged = false;
    bool isReadable = true;
    for (const auto& [key, value] : given) {
        if (questionOnceNamed(codebook, key) != &question)
            continue;
        from[key] = parseJson(value);
        const std::optional<Answer> part = answerFromJson(question, value);
        isReadable = isReadable && part;
        if (!part)
            continue;
        const bool isOfOther = question.past.tookIn(key);
        answer = isOfOther ? joinedAnswer(question, answer, *part) : joinedAnswer(question, *part, answer);
        isMerged = isMerged || (isOfOther && part->isAnswered());
        for (const std::string& name : classNamesInJson(question, value).value_or(std::vector<std::string>())) {
            const AnswerClass& item = question.classes[question.findClass(name).value()];
            isMerged = isMerged || (name != item.key && item.past.tookIn(name));
            isRenamed = isRenamed || (name != item.key && item.past.wasNamed(name));
        }
    }
    if (from.size() == 1 && (!isReadable || (!isRenamed && !isMerged))) {
        json.key(question.key).raw(given[from.begin().key()]);
    } else if (!isReadable) {
        for (const auto& part : from.items())
            json.key(part.key()).raw(given[part.key()]);
    } else {
        json.key(question.key).raw(answerToJson(question, answer));
        if (isMerged)
            merges[question.key] = {{"to", parseJson(answerToJson(question, answer))}, {"from", from}};
    }
}

void writeRenamedVia(const Codebook& codebook, const Members& via, JsonWriter& json)
{
    json.open('{');
    for (const auto& [key, value] : via) {
        const Question* question = questionOnceNamed(codebook, key);
        json.key(question && question->past.wasNamed(key) && !via.contains(question->key) ? question->key : key)
            .raw(value);
    }
    json.close('}');
}

} // namespace

std::optional<std::string> entryInCurrentNames(const Codebook& codebook, std::string_view entry)
{
    const std::string beforeMergeKey = EntryKeys(codebook).beforeMerge;
    if ((!std::ranges::any_of(codebook.questions, hasPastNames) &&
         entry.find(beforeMergeKey) == std::string_view::npos) ||
        !entry.starts_with('{'))
        return std::nullopt;
    const std::string original = asGiven(entry, beforeMergeKey);
    const Members given(original);
    std::string renamed;
    JsonWriter json(renamed);
    Json merges = Json::object();
    std::set<const Question*> written;
    json.open('{');
    for (const auto& [key, value] : given) {
        const Question* question = questionOnceNamed(codebook, key);
        if (key == "via" && value.starts_with('{'))
            writeRenamedVia(codebook, Members(value), json.key(key));
        else if (!question)
            json.key(key).raw(value);
        else if (written.insert(question).second)
            writeRenamedAnswer(codebook, *question, given, json, merges);
    }
    if (!merges.empty())
        json.key(beforeMergeKey).raw(toText(merges));
    json.close('}');
    if (renamed == entry || sameContent(parseJson(renamed), parseJson(entry)))
        return std::nullopt;
    return renamed;
}

Answer joinedAnswer(const Question& question, const Answer& first, const Answer& second)
{
    if (!first.isAnswered() || (question.kind == QuestionKind::Flag && second.has(flagYes)))
        return second;
    Answer answer = first;
    for (const ClassIndex index : question.kind == QuestionKind::Multi ? second.chosen() : std::vector<ClassIndex>())
        answer.set(index, Verdict::Yes);
    return answer;
}

} // namespace tiebreak

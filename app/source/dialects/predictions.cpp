// Predictions as Hugging Face's pipelines, OpenAI's batches and Label Studio write them.
#include "app/base/text.h"
#include "app/source/dialects/dialect.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <set>

namespace tiebreak {
namespace {

bool isScoredLabel(const Json& item)
{
    return member(item, "label").is_string() && member(item, "score").is_number();
}

/// A pipeline that was given one text wraps its list in another.
const Json& unwrapped(const Json& list)
{
    return list.is_array() && list.size() == 1 && list[0].is_array() ? list[0] : list;
}

bool isListOfScoredLabels(const Json& value)
{
    const Json& list = unwrapped(value);
    return list.is_array() && !list.empty() && std::ranges::all_of(list, isScoredLabel);
}

/// Zero-shot output sorts each record's `labels` by its own `scores`.
bool hasParallelLists(const Json& record)
{
    const Json& labels = member(record, "labels");
    const Json& scores = member(record, "scores");
    return labels.is_array() && scores.is_array() && labels.size() == scores.size() && labels.size() > 1 &&
           std::ranges::all_of(labels, &Json::is_string);
}

void addScoresByClass(const Json& record, Json& added)
{
    if (hasParallelLists(record)) {
        for (std::size_t at = 0; at < record["labels"].size(); ++at)
            added["scores"][scalarText(record["labels"][at])] = record["scores"][at];
    }
    for (const auto& item : record.items()) {
        const bool isBestAlone = isScoredLabel(item.value()) && item.value().size() == 2;
        const Json list = isBestAlone                          ? Json::array({item.value()})
                          : isListOfScoredLabels(item.value()) ? unwrapped(item.value())
                                                               : Json();
        if (list.size() == 1) {
            added[predictedKey][asKey(item.key(), "model")]["class"] = {{"answer", list[0]["label"]},
                                                                        {"confidence", list[0]["score"]}};
            continue;
        }
        for (const Json& scored : list) {
            added[item.key()][scalarText(scored["label"])] = scored["score"];
            added[item.key() + "_ranking"].push_back(scored["label"]);
        }
    }
}

std::string replyIn(const Json& body)
{
    for (const Json& choice : member(body, "choices"))
        return scalarText(valueAt(choice, "message.content"));
    for (const Json& output : member(body, "output")) {
        for (const Json& part : member(output, "type") == "message" ? member(output, "content") : Json())
            return scalarText(member(part, "text"));
    }
    return {};
}

/// The reply is the answer itself, or JSON that has it under a usual name.
Json answerInReply(const std::string& reply)
{
    static const QRegularExpression dressing(R"(^[\s"'*]+|[\s"'*.]+$)");
    const std::size_t begin = reply.find('{');
    const Json object =
        begin == std::string::npos ? Json() : parseJson(reply.substr(begin, reply.rfind('}') + 1 - begin));
    if (!object.is_object())
        return {{"answer", toQString(reply).remove(dressing).toStdString()}};
    Json result = Json::object();
    for (const char* key : {"decision", "label", "answer", "included", "include", "relevant", "class", "category",
                            "classification", "prediction", "verdict"}) {
        if (!result.contains("answer") && object.contains(key))
            result["answer"] = object[key];
    }
    if (object.size() == 1)
        result["answer"] = object.front();
    if (member(object, "confidence").is_number())
        result["confidence"] = object["confidence"];
    return result;
}

void addBatchAnswer(const Json& record, Json& added)
{
    added["id"] = member(record, "custom_id");
    const Json& body = valueAt(record, "response.body");
    if (const std::string reply = replyIn(body); !reply.empty())
        added[predictedKey][asKey(member(body, "model"), "model")]["class"] = answerInReply(reply);
}

/// Calls `take` with the question and the answer of each result that is a choice.
void forEachChoice(const Json& owner, const std::function<void(const std::string&, const Json&)>& take)
{
    for (const Json& result : member(owner, "result")) {
        if (const Json& choices = valueAt(result, "value.choices"); choices.is_array() && !choices.empty())
            take(asKey(member(result, "from_name"), "class"), choices.size() == 1 ? choices[0] : choices);
    }
}

void addLabelStudioTask(const Json& record, Json& added)
{
    for (const char* key : {"title", "text", "abstract", "doi"}) {
        if (const Json& value = member(member(record, "data"), key); !value.is_null())
            added[key] = value;
    }
    for (const Json& prediction : member(record, "predictions")) {
        forEachChoice(prediction, [&](const std::string& question, const Json& answer) {
            added[predictedKey][asKey(member(prediction, "model_version"), "model")][question] = {
                {"answer", answer}, {"confidence", member(prediction, "score")}};
        });
    }
    for (const Json& annotation : member(record, "annotations")) {
        const Json& person = member(annotation, "completed_by");
        Json entry{{"model", "human:annotator" + asKey(person.is_object() ? member(person, "id") : person, "")}};
        forEachChoice(member(annotation, "was_cancelled") == true ? Json() : annotation,
                      [&](const std::string& question, const Json& answer) {
                          entry[question] = answer;
                          // Where the annotators differ, the longest answer shows whether several classes are allowed.
                          if (Json& shown = added[annotatedKey][question]; shown.size() < answer.size())
                              shown = answer;
                      });
        if (entry.size() > 1)
            added["labels"].push_back(std::move(entry));
    }
}

} // namespace

Derivation scoresByClass(const std::vector<Json>& records)
{
    const bool applies = std::ranges::any_of(records, [](const Json& record) {
        Json added = Json::object();
        addScoresByClass(record, added);
        return !added.empty();
    });
    return applies ? addScoresByClass : Derivation();
}

Derivation openAiBatch(const std::vector<Json>& records)
{
    return records.front().contains("custom_id") && records.front().contains("response") ? addBatchAnswer
                                                                                         : Derivation();
}

Derivation labelStudio(const std::vector<Json>& records)
{
    const Json& first = records.front();
    const bool isTask =
        member(first, "data").is_object() && (first.contains("annotations") || first.contains("predictions"));
    return isTask ? addLabelStudioTask : Derivation();
}

} // namespace tiebreak

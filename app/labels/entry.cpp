#include "app/labels/entry.h"

#include "app/base/json/json_writer.h"
#include "app/base/json/members.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/labels/entry_keys.h"
#include "app/labels/renaming.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

Form readForm(const Codebook& codebook, const Members& entry, std::vector<QuestionIndex>& unreadable)
{
    Form form = Form::blank(codebook);
    const Members via(entry["via"]);
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        const Question& question = codebook.questions[index];
        auto answer = answerFromJson(question, entry[question.key]);
        if (!answer)
            unreadable.push_back(index);
        else if (answer->isAnswered())
            form.responses[index] = {std::move(*answer), via.text(question.key)};
    }
    applyConditions(codebook, form);
    form.confidence = parseConfidence(entry.text("confidence"));
    form.reason = toQString(entry.text("reason"));
    return form;
}

std::map<std::string, Revision> readRevisions(std::string_view json)
{
    std::map<std::string, Revision> revisions;
    for (const auto& [rater, revision] : Members(json))
        revisions[std::string(personIn(rater))] = readRevision(revision);
    return revisions;
}

void writeRevisions(const std::map<std::string, Revision>& revisions, JsonWriter& json)
{
    json.open('{');
    for (const auto& [person, revision] : revisions)
        json.key(person).integer(revision);
    json.close('}');
}

void writeVia(const Codebook& codebook, const Form& form, const Members& previousVia, JsonWriter& json)
{
    json.key("via").open('{');
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        if (!form.responses[index].via.empty())
            json.key(codebook.questions[index].key).text(form.responses[index].via);
    }
    for (const auto& [key, value] : previousVia) {
        if (!codebook.findQuestion(key))
            json.key(key).raw(value);
    }
    json.close('}');
}

void writeRuling(const Codebook& codebook, const EntryKeys& keys, const Label& label, JsonWriter& json)
{
    json.key("resolved").boolean(label.ruling.resolved);
    writeRevisions(label.ruling.basedOn, json.key("based_on"));
    json.key("based_on_hash").text(label.ruling.answersHash);
    if (label.ruling.answers)
        json.key(keys.basedOnAnswers).raw(coderAnswersToJson(codebook, *label.ruling.answers));
    if (!label.overrules.empty())
        writeRevisions(label.overrules, json.key(keys.overrules));
}

std::string_view statusOf(const Label& label)
{
    if (label.isAdjudication())
        return "adjudicated human label";
    return label.isByCurator() ? "direct human label" : "direct model label, unvalidated";
}

std::vector<QuestionIndex> questionsToRecheck(const Codebook& codebook, const Label& label)
{
    std::vector<QuestionIndex> questions;
    if (codebook.edition == 0 || !isPerson(label.raterId))
        return questions;
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        const Question& question = codebook.questions[index];
        const auto isOutdated = [&](ClassIndex chosen) {
            const Past& past = question.classes[chosen].past;
            return past.recheckBefore > (past.isRetired ? 0 : label.edition);
        };
        const Answer& answer = label.form.answer(index);
        if (answer.isAnswered() && applies(codebook, label.form, index) &&
            (question.past.recheckBefore > label.edition || std::ranges::any_of(answer.chosen(), isOutdated)))
            questions.push_back(index);
    }
    return questions;
}

std::string withUnknownKeys(std::string_view entry, const Members& previous, const EntryKeys& keys)
{
    Members members(entry);
    Members merges(previous[keys.beforeMerge]);
    for (const auto& [key, merge] : Members(previous[keys.beforeMerge])) {
        if (members[key] != previous[key])
            merges.erase(key);
    }
    const std::string standingMerges = merges.toJson();
    if (merges.begin() != merges.end())
        members.set(keys.beforeMerge, standingMerges);
    for (const auto& [key, value] : previous) {
        if (!members.contains(key) && !keys.contains(key))
            members.set(key, value);
    }
    return members.toJson();
}

} // namespace

LabelPtr readLabel(const Codebook& codebook, std::string_view json)
{
    auto label = std::make_shared<Label>();
    std::optional<std::string> renamed = entryInCurrentNames(codebook, json);
    label->jsonAsFound = renamed ? json : std::string_view();
    label->json = renamed ? std::move(*renamed) : std::string(json);
    const Members entry(label->json);
    const EntryKeys keys(codebook);
    label->raterId = entry.text("model");
    if (personIn(label->raterId).empty())
        return nullptr;
    label->revision = readRevision(entry["revision"]);
    label->form = readForm(codebook, entry, label->unreadable);
    label->labeledAt = entry.text("labeled_at");
    if (const std::string_view saw = entry["saw_predictions"]; saw == "true" || saw == "false")
        label->sawPredictions = saw == "true";
    if (label->isAdjudication()) {
        label->ruling = {entry["resolved"] == "true", readRevisions(entry["based_on"]), entry.text("based_on_hash")};
        if (const std::string_view answers = entry[keys.basedOnAnswers]; answers.starts_with('{'))
            label->ruling.answers = coderAnswersFromJson(codebook, answers);
        label->overrules = readRevisions(entry[keys.overrules]);
    }
    label->edition = static_cast<Edition>(readRevision(entry[keys.edition]));
    label->toRecheck = questionsToRecheck(codebook, *label);
    return label;
}

LabelPtr makeLabel(const Codebook& codebook, Label label, const Label* previous)
{
    const Members old(previous ? std::string_view(previous->json) : "");
    const EntryKeys keys(codebook);
    label.form.confidence = label.form.confidence.value_or(Confidence::Medium);
    label.unreadable.clear();
    label.jsonAsFound.clear();
    label.toRecheck = questionsToRecheck(codebook, label);
    std::string entry;
    JsonWriter json(entry);
    json.open('{').key("model").text(label.raterId);
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        const Question& question = codebook.questions[index];
        const Answer& answer = label.form.answer(index);
        if (previous && !answer.isAnswered() && std::ranges::count(previous->unreadable, index) > 0) {
            label.unreadable.push_back(index);
            json.key(question.key).raw(old[question.key]);
        } else {
            json.key(question.key).raw(answerToJson(question, answer));
        }
    }
    json.key("confidence").text(keyOf(*label.form.confidence));
    json.key("status").text(statusOf(label));
    json.key("reason").text(label.form.reason.toStdString());
    json.key("revision").integer(label.revision);
    json.key("labeled_at").textOrNull(label.labeledAt);
    json.key("saw_predictions");
    label.sawPredictions ? json.boolean(*label.sawPredictions) : json.null();
    writeVia(codebook, label.form, Members(old["via"]), json);
    if (label.isAdjudication())
        writeRuling(codebook, keys, label, json);
    if (label.edition > 0)
        json.key(keys.edition).integer(label.edition);
    json.close('}');
    label.json = previous ? withUnknownKeys(entry, old, keys) : std::move(entry);
    return std::make_shared<const Label>(std::move(label));
}

std::string reassigned(std::string_view entry, std::string_view raterId, Revision revision)
{
    const std::string model = toJsonString(raterId);
    const std::string number = std::to_string(revision);
    Members members(entry);
    if (members["model"] == model && members["revision"] == number)
        return std::string(entry);
    members.set("model", model);
    members.set("revision", number);
    return members.toJson();
}

bool isSameLabel(const LabelPtr& first, const LabelPtr& second)
{
    if (!first || !second || first == second)
        return first == second;
    const auto contentOf = [](const Label& label) {
        Json content = parseJson(label.json);
        if (member(content, "before_merge").is_object())
            content.erase("before_merge");
        return content;
    };
    return first->revision == second->revision &&
           (first->json == second->json || sameContent(contentOf(*first), contentOf(*second)));
}

Revision readRevision(std::string_view json)
{
    constexpr double largest = 1e15;
    const std::optional<double> plain = parseNumber(json);
    const double number = plain ? *plain : parseNumber(Members::textOf(json)).value_or(0);
    return static_cast<Revision>(std::clamp(number, 0.0, largest));
}

std::string formToJson(const Codebook& codebook, const Form& form)
{
    std::string entry;
    JsonWriter json(entry);
    json.open('{');
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index)
        json.key(codebook.questions[index].key).raw(answerToJson(codebook.questions[index], form.answer(index)));
    json.key("confidence").text(keyOf(form.confidence.value_or(Confidence::Medium)));
    json.key("reason").text(form.reason.toStdString());
    writeVia(codebook, form, Members(""), json);
    json.close('}');
    return entry;
}

Form formFromJson(const Codebook& codebook, std::string_view json)
{
    std::vector<QuestionIndex> unreadable;
    const std::optional<std::string> renamed = entryInCurrentNames(codebook, json);
    return readForm(codebook, Members(renamed ? *renamed : json), unreadable);
}

std::string coderAnswersToJson(const Codebook& codebook, const CoderAnswers& answers)
{
    std::string object;
    JsonWriter json(object);
    json.open('{');
    for (const auto& [coder, given] : answers) {
        json.key(coder).open('{');
        for (QuestionIndex index = 0; index < given.size(); ++index) {
            if (const std::string answer = answerToJson(codebook.questions[index], given[index]); answer != "null")
                json.key(codebook.questions[index].key).raw(answer);
        }
        json.close('}');
    }
    json.close('}');
    return object;
}

CoderAnswers coderAnswersFromJson(const Codebook& codebook, std::string_view json)
{
    CoderAnswers answers;
    for (const auto& [coder, given] : Members(json))
        answers[coder] = formFromJson(codebook, given).answers();
    return answers;
}

} // namespace tiebreak

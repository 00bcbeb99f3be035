#include "app/labels/label.h"

#include "app/base/hash.h"
#include "app/base/text.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

Form readForm(const Codebook& codebook, const Json& entry, std::vector<QuestionIndex>& unreadable)
{
    Form form = Form::blank(codebook);
    const Json& via = member(entry, "via");
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        const Question& question = codebook.questions[index];
        const auto answer = answerFromJson(question, member(entry, question.key));
        if (!answer)
            unreadable.push_back(index);
        else if (answer->isAnswered())
            form.responses[index] = {*answer, scalarText(member(via, question.key))};
    }
    applyConditions(codebook, form);
    form.confidence = parseConfidence(scalarText(member(entry, "confidence")));
    form.reason = toQString(scalarText(member(entry, "reason")));
    return form;
}

void writeAnswers(const Codebook& codebook, const Form& form, Json& entry)
{
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index)
        entry[codebook.questions[index].key] = answerToJson(codebook.questions[index], form.answer(index));
    entry["confidence"] = keyOf(form.confidence.value_or(Confidence::Medium));
}

/// Adjudications store the result, so it may never change.
std::uint64_t hashOfAnswers(const Codebook& codebook, const Form& form)
{
    std::uint64_t sum = 0;
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        const Question& question = codebook.questions[index];
        const Answer& answer = form.answer(index);
        if (!answer.isAnswered() || (question.nullClass && answer.has(*question.nullClass)))
            continue;
        std::uint64_t hash = hashBytes(question.key);
        for (const ClassIndex chosen : answer.chosen())
            hash += hashBytes(question.classes[chosen].key);
        sum += mixBits(hash);
    }
    return sum;
}

Json viaOf(const Codebook& codebook, const Form& form)
{
    Json via = Json::object();
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index) {
        if (!form.responses[index].via.empty())
            via[codebook.questions[index].key] = form.responses[index].via;
    }
    return via;
}

void carryOver(const Codebook& codebook, const Label& previous, Label& label, Json& entry)
{
    const Json old = parseJson(previous.json);
    for (const auto& [key, value] : old.items()) {
        if (!entry.contains(key))
            entry[key] = value;
    }
    for (const auto& [key, value] : member(old, "via").items()) {
        if (member(old, "via").is_object() && !codebook.findQuestion(key))
            entry["via"][key] = value;
    }
    for (const QuestionIndex index : previous.unreadable) {
        if (!label.form.answer(index).isAnswered()) {
            entry[codebook.questions[index].key] = member(old, codebook.questions[index].key);
            label.unreadable.push_back(index);
        }
    }
}

} // namespace

bool isPerson(std::string_view raterId)
{
    return raterId.starts_with(curatorPrefix) || raterId.starts_with(adjudicatorPrefix);
}

std::string curatorId(const QString& name)
{
    return std::string(curatorPrefix) + name.toStdString();
}

std::string adjudicatorId(const QString& name)
{
    return std::string(adjudicatorPrefix) + name.toStdString();
}

std::string draftOwner(std::string_view raterId)
{
    return std::string(raterId.starts_with(curatorPrefix) ? personIn(raterId) : raterId);
}

Revision readRevision(const Json& value)
{
    constexpr double largest = 1e15;
    const double number = value.is_number() ? value.get<double>() : parseNumber(scalarText(value)).value_or(0);
    return static_cast<Revision>(std::clamp(number, 0.0, largest));
}

std::string_view personIn(std::string_view raterId)
{
    return isPerson(raterId) ? raterId.substr(raterId.find(':') + 1) : raterId;
}

LabelPtr readLabel(const Codebook& codebook, const Json& entry)
{
    auto label = std::make_shared<Label>();
    label->raterId = scalarText(member(entry, "model"));
    if (personIn(label->raterId).empty())
        return nullptr;
    label->revision = readRevision(member(entry, "revision"));
    label->form = readForm(codebook, entry, label->unreadable);
    label->answersHash = hashOfAnswers(codebook, label->form);
    label->labeledAt = scalarText(member(entry, "labeled_at"));
    if (const Json& saw = member(entry, "saw_predictions"); saw.is_boolean())
        label->sawPredictions = saw == true;
    label->ruling.resolved = member(entry, "resolved") == true;
    for (const auto& [coder, revision] : member(entry, "based_on").items())
        label->ruling.basedOn[std::string(personIn(coder))] = readRevision(revision);
    label->ruling.answersHash = scalarText(member(entry, "based_on_hash"));
    label->json = toText(entry);
    return label;
}

LabelPtr readLabel(const Codebook& codebook, std::string_view json)
{
    return readLabel(codebook, parseJson(json));
}

LabelPtr makeLabel(const Codebook& codebook, Label label, const Label* previous)
{
    label.form.confidence = label.form.confidence.value_or(Confidence::Medium);
    label.answersHash = hashOfAnswers(codebook, label.form);
    Json entry{{"model", label.raterId}};
    writeAnswers(codebook, label.form, entry);
    if (label.isAdjudication())
        entry["status"] = "adjudicated human label";
    else
        entry["status"] = label.isByCurator() ? "direct human label" : "direct model label, unvalidated";
    entry["reason"] = label.form.reason.toStdString();
    entry["revision"] = label.revision;
    entry["labeled_at"] = label.labeledAt.empty() ? Json() : Json(label.labeledAt);
    entry["saw_predictions"] = label.sawPredictions ? Json(*label.sawPredictions) : Json();
    entry["via"] = viaOf(codebook, label.form);
    if (label.isAdjudication()) {
        entry["resolved"] = label.ruling.resolved;
        entry["based_on"] = label.ruling.basedOn;
        entry["based_on_hash"] = label.ruling.answersHash;
    }
    if (previous)
        carryOver(codebook, *previous, label, entry);
    label.json = toText(entry);
    return std::make_shared<const Label>(std::move(label));
}

bool isSameLabel(const LabelPtr& first, const LabelPtr& second)
{
    if (!first || !second || first == second)
        return first == second;
    return first->revision == second->revision &&
           (first->json == second->json || sameContent(parseJson(first->json), parseJson(second->json)));
}

Json answerToJson(const Question& question, const Answer& answer)
{
    if (!answer.isAnswered() || (question.nullClass && answer.has(*question.nullClass)))
        return nullptr;
    if (question.kind == QuestionKind::Flag)
        return answer.has(flagYes);
    Json keys = Json::array();
    for (const ClassIndex index : answer.chosen())
        keys.push_back(question.classes[index].key);
    return question.kind == QuestionKind::Multi || keys.empty() ? keys : keys.front();
}

std::optional<Answer> answerFromJson(const Question& question, const Json& value)
{
    if (value.is_null())
        return Answer();
    if (value.is_object() || (value.is_array() && question.kind != QuestionKind::Multi))
        return std::nullopt;
    Answer answer(question.classes.size(), Verdict::No);
    // Iterating over a scalar yields the scalar itself.
    for (const Json& item : value) {
        const auto index = question.findClass(scalarText(item));
        if (!index)
            return std::nullopt;
        answer.set(*index, Verdict::Yes);
    }
    return answer;
}

std::string formToJson(const Codebook& codebook, const Form& form)
{
    Json entry = Json::object();
    writeAnswers(codebook, form, entry);
    entry["reason"] = form.reason.toStdString();
    entry["via"] = viaOf(codebook, form);
    return toText(entry);
}

Form formFromJson(const Codebook& codebook, std::string_view json)
{
    std::vector<QuestionIndex> unreadable;
    return readForm(codebook, parseJson(json), unreadable);
}

} // namespace tiebreak

#include "app/codebook/outline.h"

#include "app/base/json/json.h"
#include "app/base/text.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

QString textIn(const Json& object, std::string_view key)
{
    const Json& value = member(object, key);
    return toQString(value.is_structured() ? toText(value) : scalarText(value));
}

QString keyIn(const Json& item)
{
    return item.is_object() ? textIn(item, "key") : toQString(scalarText(item));
}

QString keysIn(const Json& list)
{
    QStringList keys;
    for (const Json& item : list)
        keys << keyIn(item);
    return keys.join(", ");
}

Json itemWithKey(const Json& list, const QString& key)
{
    const auto found = std::find_if(list.begin(), list.end(), [&](const Json& item) { return keyIn(item) == key; });
    return found == list.end() ? Json() : *found;
}

void setText(Json& object, const char* key, const QString& text)
{
    if (text.trimmed().isEmpty())
        object.erase(key);
    else
        object[key] = text.trimmed().toStdString();
}

void setKeys(Json& object, const char* name, const QString& typed)
{
    const Json before = member(object, name);
    if (typed == keysIn(before))
        return;
    object[name] = Json::array();
    for (const QString& part : typed.split(',')) {
        const Json known = itemWithKey(before, part.trimmed());
        if (!part.trimmed().isEmpty())
            object[name].push_back(known.is_null() ? Json(part.trimmed().toStdString()) : known);
    }
}

/// A teacher's own paths follow their questions when those are renamed or removed.
void renameInOwnPaths(Json& teacher, const Outline& outline)
{
    Json paths = Json::object();
    for (const Outline::Question& edited : outline.questions) {
        if (const Json& own = member(teacher["paths"], edited.formerKey.toStdString()); !own.is_null())
            paths[edited.key.trimmed().toStdString()] = own;
    }
    teacher["paths"] = std::move(paths);
}

} // namespace

Outline outlineOf(const std::string& codebook)
{
    const Json root = parseJson(codebook);
    Outline outline{textIn(root, "id"), textIn(root, "title"), textIn(root, "text"), keysIn(member(root, "teachers"))};
    for (const Json& question : member(root, "questions")) {
        outline.questions.push_back({keyIn(question), keyIn(question), textIn(question, "kind"),
                                     keysIn(member(question, "classes")), textIn(question, "scores"),
                                     textIn(question, "answer"), textIn(question, "threshold"),
                                     textIn(question, "earlier")});
        if (member(question, "kind") == "flag" && question.contains("scores") && question.contains("answer"))
            outline.scoresAreConfidence = member(question, "scores_are") == "confidence";
    }
    return outline;
}

std::string withOutline(const std::string& codebook, const Outline& outline)
{
    Json root = parseJson(codebook);
    setText(root, "id", outline.id);
    setText(root, "title", outline.title);
    setText(root, "text", outline.text);
    setKeys(root, "teachers", outline.teachers);
    for (std::size_t at = 0; at < member(root, "teachers").size(); ++at) {
        if (root["teachers"][at].contains("paths"))
            renameInOwnPaths(root["teachers"][at], outline);
    }
    Json questions = Json::array();
    for (const Outline::Question& edited : outline.questions) {
        Json question = itemWithKey(member(root, "questions"), edited.formerKey);
        if (!question.is_object())
            question = Json::object();
        if (edited.key != edited.formerKey)
            question.erase("label");
        setText(question, "key", edited.key);
        setText(question, "kind", edited.kind);
        setKeys(question, "classes", edited.classes);
        if (edited.kind == "flag")
            question.erase("classes");
        setText(question, "scores", edited.scores);
        setText(question, "answer", edited.answer);
        if (edited.kind == "flag" && outline.scoresAreConfidence)
            setText(question, "scores_are", *outline.scoresAreConfidence ? QString("confidence") : QString());
        if (edited.kind == "multi" || !question.contains("answer"))
            question.erase("scores_are");
        setText(question, "earlier", edited.earlier);
        setText(question, "threshold", edited.threshold);
        const QString threshold =
            edited.threshold.startsWith('{') ? edited.threshold : QString(edited.threshold).replace(',', '.');
        if (const Json parsed = parseJson(threshold.toStdString()); !parsed.is_discarded())
            question["threshold"] = parsed;
        questions.push_back(std::move(question));
    }
    if (root.contains("order") && root["order"].is_array()) {
        auto& order = root["order"].get_ref<Json::array_t&>();
        std::erase_if(order, [&](const Json& key) { return itemWithKey(questions, keyIn(key)).is_null(); });
    }
    root["questions"] = std::move(questions);
    return toText(root);
}

} // namespace tiebreak

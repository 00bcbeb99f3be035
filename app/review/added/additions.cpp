#include "app/review/added/additions.h"

#include "app/base/json/json.h"
#include "app/codebook/codebook_entry.h"
#include "app/codebook/codebook_reader.h"
#include "app/codebook/messages.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

Json* entryWithKey(Json& list, const std::string& key)
{
    const auto found = std::find_if(list.begin(), list.end(), [&](const Json& one) { return entryKey(one) == key; });
    return found == list.end() ? nullptr : &*found;
}

void eraseEntries(Json& root, const char* list, const std::function<bool(const std::string&)>& isDropped)
{
    if (member(root, list).is_array())
        std::erase_if(root[list].get_ref<Json::array_t&>(), [&](const Json& one) { return isDropped(entryKey(one)); });
}

void fillIn(Json& target, const Json& defaults)
{
    for (const auto& item : defaults.items()) {
        if (member(target, item.key()).is_null())
            target[item.key()] = item.value();
        else if (target[item.key()].is_object() && item.value().is_object())
            fillIn(target[item.key()], item.value());
    }
}

} // namespace

CodebookPtr withAdditions(const Codebook& codebook, const std::string& additions)
{
    const Json added = parseJson(additions);
    Json root = parseJson(codebook.text);
    Json teachers = Json::array();
    for (const Json& teacher : member(added, "teachers")) {
        if (!codebook.findTeacher(entryKey(teacher)))
            teachers.push_back(teacher);
    }
    Json earlier = Json::object();
    for (const auto& item : member(added, "earlier").items()) {
        if (std::ranges::count(codebook.questions, scalarText(item.value()), &Question::earlierPath) == 0)
            earlier[item.key()] = item.value();
    }
    // The questions come only together with someone who answers them, so that the user can rename them afterwards.
    for (const Json& question : member(added, "questions")) {
        if ((!teachers.empty() || !earlier.empty()) && !codebook.findQuestion(entryKey(question)))
            root["questions"].push_back(question);
    }
    for (Json teacher : teachers) {
        for (const Json paths = teacher["paths"]; const auto& item : paths.items()) {
            if (!entryWithKey(root["questions"], item.key()))
                teacher["paths"].erase(item.key());
        }
        root["teachers"].push_back(std::move(teacher));
    }
    for (const auto& item : earlier.items()) {
        if (Json* question = entryWithKey(root["questions"], item.key()))
            fillIn(*question, {{"earlier", item.value()}});
    }
    for (const auto& item : member(added, "thresholds").items()) {
        if (Json* question = teachers.empty() ? nullptr : entryWithKey(root["questions"], item.key()))
            fillIn(*question, {{"threshold", item.value()}});
    }
    for (const Json& key : member(added, "unasked")) {
        if (Json* question = entryWithKey(root["questions"], scalarText(key)))
            fillIn(*question, {{"asked", false}});
    }
    for (const auto& role : member(added, "roles").items()) {
        if (member(root, role.key()) == member(role.value(), "from"))
            root[role.key()] = member(role.value(), "to");
    }
    fillIn(root, member(added, "defaults"));
    return parseCodebook(toText(root), msg::theReviewFile());
}

CodebookPtr withoutAdditions(const Codebook& codebook, const std::string& additions,
                             std::set<std::string> questionsInUse)
{
    Json added = parseJson(additions);
    Json root = parseJson(codebook.text);
    eraseEntries(root, "teachers", [&](const std::string& key) { return entryWithKey(added["teachers"], key); });
    for (const Json& teacher : member(root, "teachers")) {
        for (const auto& item : member(teacher, "paths").items())
            questionsInUse.insert(item.key());
    }
    const auto isDropped = [&](const std::string& key) {
        return entryWithKey(added["questions"], key) && !questionsInUse.contains(key);
    };
    // A question depends only on earlier ones.
    for (auto question = codebook.questions.rbegin(); question != codebook.questions.rend(); ++question) {
        if (question->condition && !isDropped(question->key))
            questionsInUse.insert(codebook.questions[question->condition->question].key);
    }
    if (!std::ranges::all_of(codebook.questions, isDropped, &Question::key)) {
        eraseEntries(root, "questions", isDropped);
        eraseEntries(root, "order", isDropped);
    }
    const bool dropsAll = std::ranges::all_of(added["questions"], isDropped, entryKey);
    for (Json& question : root["questions"]) {
        if (member(question, "earlier") == member(added["earlier"], entryKey(question)))
            question.erase("earlier");
        if (added["thresholds"].contains(entryKey(question)) && member(root, "teachers").empty())
            question.erase("threshold");
        if (dropsAll && entryWithKey(added["unasked"], entryKey(question)))
            question.erase("asked");
    }
    for (const auto& role : member(added, "roles").items()) {
        if (member(root, role.key()) != member(role.value(), "to"))
            continue;
        root[role.key()] = member(role.value(), "from");
        if (root[role.key()].is_null())
            root.erase(role.key());
    }
    if (!added["teachers"].empty() && member(root, "teachers").empty()) {
        root.erase("policy");
        if (member(root, "show").is_object())
            root["show"].erase("caveat");
    }
    return parseCodebook(toText(root), msg::theReviewFile());
}

} // namespace tiebreak

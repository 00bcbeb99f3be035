#include "app/source/guess/extended_codebook.h"

#include "app/base/error.h"
#include "app/base/json/json.h"
#include "app/codebook/codebook_reader.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

/// Adds the guessed teachers, but only if they include all the teachers of `own` and at least one more.
bool addTeachers(const Codebook& own, const Json& guessed, Json& extended)
{
    Json added = guessed["teachers"];
    std::erase_if(added.get_ref<Json::array_t&>(),
                  [&](const Json& name) { return own.findTeacher(scalarText(name)).has_value(); });
    if (added.empty() || added.size() + own.teachers.size() != guessed["teachers"].size())
        return false;
    for (const Json& name : added)
        extended["teachers"].push_back(name);
    if (const Json& caveat = valueAt(guessed, "show.caveat"); valueAt(extended, "show.caveat").is_null())
        extended["show"]["caveat"] = caveat;
    return true;
}

void addScores(const Json& guessed, Json& extended)
{
    auto& questions = extended["questions"].get_ref<Json::array_t&>();
    for (Json scored : guessed["questions"]) {
        const auto same = std::ranges::find_if(
            questions, [&](const Json& question) { return member(question, "key") == scored["key"]; });
        if (same == questions.end()) {
            // The new question is not asked, so that complete labels stay complete.
            scored["asked"] = false;
            questions.push_back(scored);
        } else if (member(*same, "kind") == scored["kind"] && member(*same, "classes") == member(scored, "classes")) {
            scored.update(*same);
            *same = scored;
        }
    }
}

} // namespace

std::string extendedCodebook(const Codebook& own, const Guess& guess)
{
    if (!guess.doubts.empty())
        return own.text;
    const Json guessed = parseJson(guess.codebook);
    Json extended = parseJson(own.text);
    for (const char* field : {"title", "text", "doi", "keywords", "year"}) {
        if (!extended.contains(field) && guessed.contains(field))
            extended[field] = guessed[field];
    }
    if (guess.hasScores && addTeachers(own, guessed, extended))
        addScores(guessed, extended);
    try {
        return parseCodebook(toText(extended), {})->text;
    } catch (const Error&) {
        // A guessed name can clash with one in the existing codebook, which is then kept unchanged.
        return own.text;
    }
}

} // namespace tiebreak

#include "app/codebook/blind_codebook.h"

#include "app/base/json/json.h"
#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/codebook/messages.h"

#include <nlohmann/json.hpp>

#include <set>

namespace tiebreak {
namespace {

/// This lists the keys to keep rather than those to drop, so that a key added later cannot leak to a blind coder.
Json onlyKeys(const Json& object, std::initializer_list<std::string_view> keys)
{
    if (!object.is_object())
        return object;
    Json kept = Json::object();
    for (const auto& item : object.items()) {
        if (std::ranges::count(keys, item.key()) > 0)
            kept[item.key()] = item.value();
    }
    return kept;
}

Json allowedAmong(const Codebook& codebook, const Json& paths)
{
    Json kept = Json::array();
    std::ranges::copy_if(paths, std::back_inserter(kept),
                         [&](const Json& path) { return codebook.allowsBlind(scalarText(path)); });
    return kept;
}

Json blindQuestion(const Json& whole, bool isAsked)
{
    Json question =
        onlyKeys(whole, {"key", "kind", "label", "help", "none_label", "shortcut", "optional", "null_class",
                         "only_with", "formerly", "merged", "retired", "recheck", "split_from", "yes", "no"});
    for (const Json& item : member(whole, "classes"))
        question["classes"].push_back(onlyKeys(
            item, {"key", "label", "help", "alone", "definition", "formerly", "merged", "retired", "recheck"}));
    if (!isAsked)
        question["asked"] = false;
    return question;
}

Json blindPresentation(const Codebook& codebook, const Json& whole)
{
    Json show{{"columns", {"is", "title", "year"}}};
    for (const char* key : {"byline", "facets", "hidden"})
        show[key] = allowedAmong(codebook, member(whole, key));
    if (codebook.allowsBlind(codebook.presentation.hasTextField))
        show["has_text"] = codebook.presentation.hasTextField;
    for (const Json& link : member(whole, "links")) {
        if (codebook.allowsBlind(scalarText(member(link, "field"))))
            show["links"].push_back(link);
    }
    for (const auto& [list, paths] : {std::pair{"alerts", "when"}, std::pair{"sections", "fields"}}) {
        for (Json rule : member(whole, list)) {
            const Json allowed = allowedAmong(codebook, member(rule, paths));
            if (allowed.empty())
                continue;
            rule[paths] = allowed;
            show[list].push_back(rule);
        }
    }
    return show;
}

Json translationsUsedIn(const Json& blind, const Json& translations)
{
    const auto plain = [](const std::string& text) { return replaced(caseFolded(text), "_", " "); };
    std::set<std::string> texts;
    for (const Json& value : blind.flatten())
        texts.insert(plain(scalarText(value)));
    Json used = Json::object();
    for (const auto& translation : translations.items()) {
        for (const auto& phrase : translation.value().items()) {
            if (texts.contains(plain(phrase.key())))
                used[translation.key()][phrase.key()] = phrase.value();
        }
    }
    return used;
}

} // namespace

CodebookPtr blindCodebook(const Codebook& codebook, const std::vector<bool>& asked)
{
    const Json whole = parseJson(codebook.text);
    Json blind = onlyKeys(whole, {"codebook", "id", "title", "text", "doi", "keywords", "year", "order",
                                  "confidence_help", "blind_fields", "guide", "edition", "screening"});
    blind["name"] = scalarText(member(whole, "name")) + " (blind)";
    for (QuestionIndex index = 0; index < codebook.questions.size(); ++index)
        blind["questions"].push_back(blindQuestion(member(whole, "questions")[index], asked[index]));
    for (const auto& field : member(whole, "fields").items()) {
        if (codebook.allowsBlind(field.key()))
            blind["fields"][field.key()] = field.value();
    }
    blind["show"] = blindPresentation(codebook, member(whole, "show"));
    blind["translations"] = translationsUsedIn(blind, member(whole, "translations"));
    return parseCodebook(toText(blind), msg::theBlindCodebook());
}

} // namespace tiebreak

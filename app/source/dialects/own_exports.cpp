// The labels in the tables and RIS files that Tiebreak itself exports.
#include "app/base/text.h"
#include "app/source/dialects/dialect.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

/// Returns the entry that a rater's columns hold, or null if the rater has no label on the record.
Json entryInColumns(const Json& record, const std::string& rater)
{
    const std::string prefix = rater + '.';
    const bool isModel = member(record, prefix + "kind") == "model";
    const bool isRenamed = isModel && rater.starts_with("direct-");
    Json entry{{"model", (isModel ? "" : "human:") + (isRenamed ? rater.substr(rater.find('-') + 1) : rater)}};
    for (const auto& item : record.items()) {
        if (!item.key().starts_with(prefix) || item.value().is_null())
            continue;
        const std::string key = item.key().substr(prefix.size());
        const std::string text = scalarText(item.value());
        if (key.ends_with(".via") && text.starts_with("taken:"))
            entry["via"][key.substr(0, key.rfind('.'))] = text.substr(text.find(':') + 1);
        else if (!key.ends_with(".via") && key != "kind")
            entry[key] = item.value();
    }
    return entry.size() > 1 ? entry : Json();
}

/// Replaces the raters' columns with label entries. Otherwise a later export would hold both old and new answers.
void moveColumnsIntoEntries(const std::vector<std::string>& raters, const Json& record, Json& added)
{
    const char* list = member(record, "direct_labels").is_null() ? "direct_labels" : "labels";
    for (const std::string& rater : raters) {
        if (Json entry = entryInColumns(record, rater); !entry.is_null())
            added[list].push_back(std::move(entry));
    }
    for (const auto& item : record.items()) {
        const std::string& key = item.key();
        const bool isFinal = key.starts_with("final.");
        if (isFinal)
            added[std::string(exportedFinalKey) + key.substr(key.find('.'))] = item.value();
        if (isFinal || std::ranges::any_of(raters, [&](const std::string& one) { return key.starts_with(one + '.'); }))
            added[key] = Json(Json::value_t::discarded);
    }
}

void addDecisionsInKeywords(const Json& record, Json& added)
{
    for (const Json& keyword : member(record, "keywords")) {
        const std::string text = scalarText(keyword);
        const std::size_t equals = text.find('=');
        if (text.starts_with(decisionKeyword) && equals != std::string::npos) {
            const std::string question = text.substr(decisionKeyword.size(), equals - decisionKeyword.size());
            Json& answer = added[annotatedKey][question];
            if (answer.is_string())
                answer = Json::array({answer});
            if (answer.is_null())
                answer = text.substr(equals + 1);
            else
                answer.push_back(text.substr(equals + 1));
        }
    }
}

} // namespace

Derivation labelsInColumns(const std::vector<Json>& records)
{
    constexpr std::string_view ending = ".labeled_at";
    std::vector<std::string> raters;
    for (const auto& item : records.front().items()) {
        const std::string rater = item.key().substr(0, item.key().rfind('.'));
        // An adjudication cannot be rebuilt from a table, which does not say what it was based on.
        if (item.key().ends_with(ending) && records.front().contains(rater + ".kind") &&
            !rater.starts_with("adjudicated-"))
            raters.push_back(rater);
    }
    if (raters.empty())
        return {};
    return [raters](const Json& record, Json& added) { moveColumnsIntoEntries(raters, record, added); };
}

Derivation decisionsInKeywords(const std::vector<Json>& records)
{
    // The first records may be unlabeled, and so have no such keyword.
    return records.front().contains("ris") ? addDecisionsInKeywords : Derivation();
}

} // namespace tiebreak

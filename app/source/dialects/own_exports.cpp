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
    const std::string kind = scalarText(member(record, prefix + "kind"));
    if (kind != "human" && kind != "model")
        return {};
    const bool isRenamed = kind == "model" && rater.starts_with("direct-");
    Json entry{{"model", (kind == "human" ? "human:" : "") + (isRenamed ? rater.substr(rater.find('-') + 1) : rater)}};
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
    return entry;
}

void addDecisionsInKeywords(const Json& record, Json& added)
{
    for (const Json& keyword : member(record, "keywords")) {
        const std::string text = scalarText(keyword);
        const std::size_t equals = text.find('=');
        if (text.starts_with(decisionKeyword) && equals != std::string::npos) {
            const std::string question = text.substr(decisionKeyword.size(), equals - decisionKeyword.size());
            added[std::string(annotatedKey)][question].push_back(text.substr(equals + 1));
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
    return [raters](const Json& record, Json& added) {
        for (const std::string& rater : raters) {
            if (Json entry = entryInColumns(record, rater); !entry.is_null())
                added["labels"].push_back(std::move(entry));
        }
    };
}

Derivation decisionsInKeywords(const std::vector<Json>& records)
{
    // The first records may be unlabeled, and so have no such keyword.
    return records.front().contains("ris") ? addDecisionsInKeywords : Derivation();
}

} // namespace tiebreak

#include "app/codebook/codebook_entry.h"

#include "app/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace tiebreak {
namespace {

bool listHas(const Json& list, const std::string& name)
{
    return std::any_of(list.begin(), list.end(), [&](const Json& one) { return isSameName(scalarText(one), name); });
}

} // namespace

std::string entryKey(const Json& entry)
{
    return scalarText(entry.is_object() ? member(entry, "key") : entry);
}

bool isSameName(std::string_view first, std::string_view second)
{
    return caseFolded(first) == caseFolded(second);
}

Json entryNamed(const Amendment::Name& name)
{
    Json entry{{"key", name.key}};
    if (name.shown() != readableName(name.key))
        entry["label"] = name.label.toStdString();
    return entry;
}

void rememberNames(Json& entry, const char* list, const std::vector<std::string>& names)
{
    for (const std::string& name : names) {
        if (!name.empty() && !isSameName(scalarText(entry["key"]), name) && !listHas(member(entry, list), name))
            entry[list].push_back(name);
    }
}

void forgetName(Json& entry, const Amendment::Name& name)
{
    for (const char* list : {"formerly", "merged"}) {
        if (!member(entry, list).is_array())
            continue;
        std::erase_if(entry[list].get_ref<Json::array_t&>(), [&](const Json& one) {
            return isSameName(scalarText(one), name.key) || isSameName(scalarText(one), name.shown().toStdString());
        });
    }
}

std::vector<std::string> spellingsOf(const Amendment::Name& name)
{
    return {name.key, name.shown().toStdString()};
}

bool standsFor(const Json& entry, const std::string& key)
{
    return isSameName(key, entryKey(entry)) || listHas(member(entry, "formerly"), key) ||
           listHas(member(entry, "merged"), key);
}

} // namespace tiebreak

#include "app/base/json/members.h"

#include "app/base/json/json.h"
#include "app/base/json/json_writer.h"
#include "app/base/json/structure.h"

#include <nlohmann/json.hpp>

namespace tiebreak {

Members::Members(std::string_view json)
{
    if (!json.starts_with('{'))
        return;
    const std::vector<Child> children = childrenOf(json, 0);
    members_.reserve(children.size());
    for (const Child& child : children)
        members_.push_back({textOf(child.key.in(json)), child.value.in(json)});
}

std::string_view Members::operator[](std::string_view key) const
{
    const auto found = std::ranges::find(members_.rbegin(), members_.rend(), key, &Member::key);
    return found == members_.rend() ? "null" : found->value;
}

bool Members::contains(std::string_view key) const
{
    return std::ranges::find(members_, key, &Member::key) != members_.end();
}

std::string Members::textOf(std::string_view json)
{
    if (json.size() >= 2 && json.front() == '"' && json.find('\\') == notFound)
        return std::string(json.substr(1, json.size() - 2));
    if (json == "true" || json == "false")
        return std::string(json);
    return json == "null" ? std::string() : scalarText(parseJson(json));
}

void Members::set(std::string_view key, std::string_view json)
{
    const auto found = std::ranges::find(members_.rbegin(), members_.rend(), key, &Member::key);
    if (found == members_.rend())
        members_.push_back({std::string(key), json});
    else
        found->value = json;
}

void Members::erase(std::string_view key)
{
    std::erase_if(members_, [&](const Member& member) { return member.key == key; });
}

std::string Members::toJson() const
{
    std::string json;
    JsonWriter writer(json);
    writer.open('{');
    for (const Member& member : members_)
        writer.key(member.key).raw(member.value);
    writer.close('}');
    return json;
}

std::string toJsonString(std::string_view text)
{
    std::string json;
    JsonWriter(json).text(text);
    return json;
}

} // namespace tiebreak

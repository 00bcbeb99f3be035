#include "app/base/json/json.h"

#include "app/base/json/repair.h"
#include "app/base/json/structure.h"
#include "app/base/messages.h"
#include "app/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace tiebreak {
namespace {

bool isTooDeep(std::string_view text)
{
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"')
            at = std::min(endOfString(text, at), text.size()) - 1;
        else if ((c == '{' || c == '[') && ++depth > deepestNesting)
            return true;
        else if ((c == '}' || c == ']') && depth > 0)
            --depth;
    }
    return false;
}

const Json& nothing()
{
    static const Json null;
    return null;
}

} // namespace

Json parseJson(std::string_view text)
{
    if (isTooDeep(text))
        return Json::value_t::discarded;
    Json value = Json::parse(text, nullptr, false);
    return value.is_discarded() ? Json::parse(repairJson(text).text, nullptr, false) : std::move(value);
}

std::vector<Json> parseRecords(const std::vector<std::string>& texts)
{
    std::vector<Json> records;
    for (const std::string& text : texts) {
        // Parsing time grows with the square of the number of keys.
        if (std::cmp_greater(std::ranges::count(text, ':'), mostKeysInAnObject))
            continue;
        if (Json record = parseJson(text); record.is_object())
            records.push_back(std::move(record));
    }
    return records;
}

std::string toText(const Json& value)
{
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool sameContent(const Json& first, const Json& second)
{
    if (!first.is_object() || !second.is_object())
        return first == second;
    if (first.size() != second.size())
        return false;
    for (const auto& [key, value] : first.items()) {
        if (!second.contains(key) || !sameContent(value, second[key]))
            return false;
    }
    return true;
}

const Json& member(const Json& object, std::string_view key)
{
    const auto found = object.find(key);
    return found == object.end() ? nothing() : *found;
}

const Json& valueAt(const Json& object, std::string_view path)
{
    if (const Json& direct = member(object, path); !direct.is_null())
        return direct;
    const auto dot = path.find('.');
    return dot == std::string_view::npos ? nothing()
                                         : valueAt(member(object, path.substr(0, dot)), path.substr(dot + 1));
}

std::string scalarText(const Json& value)
{
    if (value.is_string())
        return value.get<std::string>();
    if (value.is_number_float())
        return formatNumber(value.get<double>());
    return value.is_number() || value.is_boolean() ? toText(value) : std::string();
}

QString wordsAt(const Json& object, std::string_view key)
{
    return toQString(scalarText(member(object, key)));
}

SyntaxError explainSyntaxError(std::string_view malformed)
{
    if (isTooDeep(malformed))
        return {0, msg::jsonTooDeep(deepestNesting)};
    const std::string text = repairJson(trimmed(malformed)).text;
    try {
        std::ignore = Json::parse(text);
    } catch (const Json::parse_error& error) {
        const std::string_view before = std::string_view(text).substr(0, error.byte - 1);
        const auto line = static_cast<std::size_t>(std::ranges::count(before, '\n'));
        if (error.byte > text.size())
            return {line, msg::jsonCutOff()};
        constexpr std::size_t context = 24;
        const QString near = toQString(text.substr(error.byte - std::min(error.byte, context), 2 * context));
        return {line, msg::jsonInvalidNear(near.simplified())};
    } catch (const Json::out_of_range&) {
        return {0, msg::jsonNumberTooLarge()};
    }
    return {0, msg::jsonInvalid()};
}

} // namespace tiebreak

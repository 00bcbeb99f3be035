#include "app/source/index/content_hash.h"

namespace tiebreak {

using simdjson::dom::element;
using simdjson::dom::element_type;

std::string exactDigits(element value)
{
    constexpr std::int64_t largestExact = std::int64_t{1} << 53;
    if (value.type() == element_type::UINT64)
        return std::to_string(value.get_uint64().value_unsafe());
    if (value.type() != element_type::INT64)
        return {};
    const std::int64_t integer = value.get_int64().value_unsafe();
    return integer >= largestExact || integer <= -largestExact ? std::to_string(integer) : std::string();
}

std::uint64_t hashOf(element value)
{
    std::uint64_t hash = 0;
    switch (value.type()) {
    case element_type::OBJECT:
        for (const auto [key, member] : simdjson::dom::object(value))
            hash = withMember(hash, hashBytes(key), hashOf(member));
        return hash;
    case element_type::ARRAY:
        for (const element item : simdjson::dom::array(value))
            hash = withItem(hash, hashOf(item));
        return hash;
    case element_type::STRING: return hashBytes(std::string_view(value));
    case element_type::BOOL: return bool(value) ? 3 : 2;
    case element_type::NULL_VALUE: return 1;
    case element_type::DOUBLE: return hashOfNumber(double(value));
    default: break;
    }
    const std::string digits = exactDigits(value);
    return digits.empty() ? hashOfNumber(double(value)) : hashBytes(digits);
}

bool isCohortsLabels(std::string_view key, element value)
{
    return key == "labels" && value.is_array() && value.at(0)["model"].is_string();
}

std::uint64_t contentHashOf(simdjson::dom::object record)
{
    std::uint64_t hash = 0;
    for (const auto [key, value] : record) {
        if (key != "direct_labels" && !isCohortsLabels(key, value))
            hash = withMember(hash, hashBytes(key), hashOf(value));
    }
    return hash;
}

} // namespace tiebreak

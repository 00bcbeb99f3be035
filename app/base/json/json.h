#pragma once

#include "app/base/message.h"

#include <QString>

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace tiebreak {

using Json = nlohmann::ordered_json;

inline constexpr std::size_t deepestNesting = 64;
inline constexpr std::size_t mostKeysInAnObject = 20000;

/// Parses JSON as people save it (see repairJson). The result is_discarded() when it is malformed or nested too deep.
Json parseJson(std::string_view text);
/// Parses each text, and leaves out those that are not objects or have so many keys that parsing would be slow.
std::vector<Json> parseRecords(const std::vector<std::string>& texts);
std::string toText(const Json& value);
bool sameContent(const Json& first, const Json& second);

/// The value under a key, or at a dotted path; null when it is absent.
const Json& member(const Json& object, std::string_view key);
const Json& valueAt(const Json& object, std::string_view path);
/// Returns a string's text, or a number or boolean as it is written. Any other value gives the empty text.
std::string scalarText(const Json& value);
/// The scalarText() of a member.
QString wordsAt(const Json& object, std::string_view key);

struct SyntaxError {
    /// The first line is 0.
    std::size_t line = 0;
    Message cause;
};

SyntaxError explainSyntaxError(std::string_view malformed);

} // namespace tiebreak

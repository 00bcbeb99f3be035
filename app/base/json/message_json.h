#pragma once

#include "app/base/json/json.h"
#include "app/base/message.h"

namespace tiebreak {

/// Writes a message as the list [code, pattern, arguments, sequels], which is the same in every language.
Json messageToJson(const Message& message);
/// Returns an empty message if `json` is not such a list.
Message messageFromJson(const Json& json);

} // namespace tiebreak

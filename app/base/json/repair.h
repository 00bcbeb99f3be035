#pragma once

#include <string>
#include <string_view>

namespace tiebreak {

struct RepairedJson {
    std::string text;
    bool hadHalfCharacter = false;
    bool wasWindows1252 = false;
};

/// Makes strict JSON, for reading only, of what common programs write: NaN and Infinity become null, half a surrogate
/// pair becomes U+FFFD, an integer past 64 bits becomes text, a raw tab is escaped, and Windows-1252 becomes UTF-8.
RepairedJson repairJson(std::string_view json);

bool isUtf8(std::string_view bytes);
/// UTF-8 as it is; anything else decoded as Windows-1252.
std::string asUtf8(std::string_view bytes);

} // namespace tiebreak

#pragma once

#include <string>
#include <string_view>

namespace tiebreak {

struct RepairedJson {
    std::string text;
    bool hadHalfCharacter = false;
    bool wasWindows1252 = false;
};

/// Turns the invalid JSON that common programs write into strict JSON. NaN and Infinity become null, half a surrogate
/// pair becomes U+FFFD, an integer past 64 bits becomes text, a raw tab is escaped, and Windows-1252 becomes UTF-8. The
/// result is for parsing and must never be written back.
RepairedJson repairJson(std::string_view json);

bool isUtf8(std::string_view bytes);
/// Returns valid UTF-8 unchanged, and decodes anything else as Windows-1252.
std::string asUtf8(std::string_view bytes);

} // namespace tiebreak

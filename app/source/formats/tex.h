#pragma once

#include <string>
#include <string_view>

namespace tiebreak {

/// Turns the TeX of a BibTeX value into plain text: accents and signs become characters, and braces and formatting go.
std::string withoutTex(std::string_view tex);

} // namespace tiebreak

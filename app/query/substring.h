#pragma once

#include "app/source/index/chunk.h"

namespace tiebreak {

/// For each text of the table, 1 if it holds `needle`. The missing text never does.
std::vector<std::uint8_t> textsContaining(const TextTable& table, std::string_view needle);

} // namespace tiebreak

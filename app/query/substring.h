#pragma once

#include "app/source/index/chunk.h"

namespace tiebreak {

/// Returns 1 for each text of the table that contains `needle`, and 0 for the others and for the missing value.
std::vector<std::uint8_t> textsContaining(const TextTable& table, std::string_view needle);

} // namespace tiebreak

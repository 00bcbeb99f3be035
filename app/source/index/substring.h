#pragma once

#include "app/source/index/chunk.h"

namespace tiebreak {

/// Appends, folded, the parts of `text` around each character that folding changes by more than its case. Every other
/// match can be found in `text` itself, so a long text needs no whole folded copy.
void appendFoldedExcerpts(std::string& out, std::string_view text);

/// Returns 1 for each text of a searchable chunk that contains the folded `needle`, and 0 for the others and for the
/// missing value.
std::vector<std::uint8_t> textsContaining(const Chunk& chunk, std::string_view needle);

} // namespace tiebreak

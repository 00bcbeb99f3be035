#pragma once

#include "app/base/progress.h"
#include "app/source/index/chunk.h"

namespace tiebreak {

struct RankedTexts {
    TextTable texts;
    /// There is one for each text. A text with rank 0 is left out.
    std::vector<std::uint32_t> ranks;
};

/// Replaces each rank that is not 0 with the text's place in sorted order across all the tables. Equal texts get the
/// same rank.
void rankTexts(std::vector<RankedTexts>& tables, const Progress& progress);

} // namespace tiebreak

#pragma once

#include "app/base/progress.h"
#include "app/source/index/chunk.h"

namespace tiebreak {

struct RankedTexts {
    TextTable texts;
    /// One a text; 0 for those that are left out.
    std::vector<std::uint32_t> ranks;
};

/// Replaces each rank that is not 0 by one that orders as the texts do, across all the tables. Equal texts rank alike.
void rankTexts(std::vector<RankedTexts>& tables, const Progress& progress);

} // namespace tiebreak

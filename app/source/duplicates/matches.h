#pragma once

#include "app/base/progress.h"
#include "app/source/duplicates/groups.h"
#include "app/source/index/index.h"

namespace tiebreak {

/// The pairs of records that are, or may be, one work. In each list, the pair with most in common comes first.
struct Matches {
    std::vector<RowPair> sure;
    std::vector<RowPair> possible;
};

/// Compares up to 500,000 references closely, or 20,000 records of predictions without authors. Past that, it returns
/// exactMatches().
Matches findMatches(const Index& index, const Progress& progress);

} // namespace tiebreak

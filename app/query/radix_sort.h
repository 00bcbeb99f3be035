#pragma once

#include "app/source/index/problem.h"

#include <vector>

namespace tiebreak {

struct KeyedRow {
    std::uint32_t key;
    Row row;
};

/// Sorts by key on all cores. The sort is stable.
void radixSort(std::vector<KeyedRow>& items);

} // namespace tiebreak

#pragma once

#include "app/source/index/problem.h"

#include <vector>

namespace tiebreak {

struct KeyedRow {
    /// It leaves the members unset, so that making room for millions does not write them all on one core.
    KeyedRow() {} // NOLINT(modernize-use-equals-default)
    KeyedRow(std::uint32_t itsKey, Row itsRow) : key(itsKey), row(itsRow) {}

    std::uint32_t key;
    Row row;
};

/// Sorts by key on all cores. The sort is stable.
void radixSort(std::vector<KeyedRow>& items);

} // namespace tiebreak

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

/// Each thread has counted how many of its share of the items go into each pile. This replaces each count by the
/// position where those items go. It returns where the piles that are not empty start, followed by the total.
std::vector<std::uint32_t> layOutPiles(std::vector<std::vector<std::uint32_t>>& shares);

/// Sorts by key on all cores. The sort is stable.
void radixSort(std::vector<KeyedRow>& items);

} // namespace tiebreak

#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tiebreak {

/// Counts the rows in each cell, leaving out those that the mask excludes.
template <typename Cell>
std::vector<std::uint32_t> tallyCells(std::span<const Cell> cells, std::size_t cellCount,
                                      std::span<const std::uint8_t> mask)
{
    // Neighbors often share a cell. Separate counters let the processor add without waiting for the last sum.
    constexpr std::size_t lanes = 4;
    std::vector<std::uint32_t> counters(lanes * cellCount);
    const std::span<std::uint32_t> table(counters);
    std::size_t row = 0;
    for (; row + lanes <= cells.size(); row += lanes) {
        table[cells[row] * lanes] += mask[row];
        table[cells[row + 1] * lanes + 1] += mask[row + 1];
        table[cells[row + 2] * lanes + 2] += mask[row + 2];
        table[cells[row + 3] * lanes + 3] += mask[row + 3];
    }
    for (; row < cells.size(); ++row)
        table[cells[row] * lanes] += mask[row];
    for (std::size_t cell = 0; cell < cellCount; ++cell)
        table[cell] = table[cell * lanes] + table[cell * lanes + 1] + table[cell * lanes + 2] + table[cell * lanes + 3];
    counters.resize(cellCount);
    return counters;
}

} // namespace tiebreak

#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

namespace tiebreak {

std::size_t workerCount();

/// Calls `work` once for each of 0..count-1, on all cores, and rethrows the first exception.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work,
                 std::size_t mostThreads = workerCount());

/// Splits 0..count-1 into ranges, and returns what `work(begin, end)` gives for each, in order. It runs on all cores.
template <typename Work>
auto mapRanges(std::size_t count, Work work)
{
    constexpr std::size_t rangeSize = 1024;
    std::vector<std::invoke_result_t<Work, std::size_t, std::size_t>> results((count + rangeSize - 1) / rangeSize);
    parallelFor(results.size(),
                [&](std::size_t at) { results[at] = work(at * rangeSize, std::min(count, (at + 1) * rangeSize)); });
    return results;
}

} // namespace tiebreak

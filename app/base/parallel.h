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

constexpr std::size_t rangeSize = 1024;

/// Splits 0..count-1 into ranges, and calls `work(begin, end)` for each, on all cores.
void forRanges(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work);

/// Like forRanges(), and returns what `work` gives for each range, in order.
template <typename Work>
auto mapRanges(std::size_t count, Work work)
{
    std::vector<std::invoke_result_t<Work, std::size_t, std::size_t>> results((count + rangeSize - 1) / rangeSize);
    forRanges(count, [&](std::size_t begin, std::size_t end) { results[begin / rangeSize] = work(begin, end); });
    return results;
}

} // namespace tiebreak

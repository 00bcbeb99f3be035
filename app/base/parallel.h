#pragma once

#include <cstddef>
#include <functional>

namespace tiebreak {

std::size_t workerCount();

/// Calls `work` once for each of 0..count-1, on all cores, and rethrows the first exception.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work,
                 std::size_t mostThreads = workerCount());

} // namespace tiebreak

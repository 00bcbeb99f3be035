#include "app/base/parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace tiebreak {

std::size_t workerCount()
{
    // Each indexing worker holds a block of the source, so the cap bounds memory on large machines.
    constexpr int mostWorkers = 8;
    return std::clamp(QThread::idealThreadCount(), 1, mostWorkers);
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, std::size_t mostThreads)
{
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto drain = [&] {
        try {
            for (std::size_t item = next++; item < count; item = next++)
                work(item);
        } catch (...) {
            std::call_once(failed, [&] { failure = std::current_exception(); });
            next = count;
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t started = 1; started < std::min(count, mostThreads); ++started)
            helpers.emplace_back(drain);
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

void forRanges(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work)
{
    parallelFor((count + rangeSize - 1) / rangeSize,
                [&](std::size_t range) { work(range * rangeSize, std::min(count, (range + 1) * rangeSize)); });
}

} // namespace tiebreak

#pragma once

#include "app/source/cache/index_cache.h"

#include <mutex>

namespace tiebreak {

class Review;

/// Keeps a review and its source in step. It does one thing at a time, while labeling and reading go on.
class SourceSync {
public:
    explicit SourceSync(Review& review) : review_(review) {}

    /// Writes `direct_labels` into the source, and returns how many records changed.
    std::size_t save(const Progress& progress);
    /// Reads the source again if another program has changed it.
    void refresh(const Progress& progress);
    /// Copies the source and its review. A review file that was only just made moves instead.
    void copyTo(const QString& target, const Progress& progress);
    /// Returns once none of the above is running, as one may still be after it was canceled.
    void waitUntilIdle() { const std::scoped_lock lock(mutex_); }

private:
    friend class Review;

    IndexPtr openIndex(const Progress& progress);
    const Message& cacheDamage() const { return cache_.damage(); }
    void reindex(const Progress& progress);
    void saveOnce(const Progress& progress, std::size_t& written);

    Review& review_;
    IndexCache cache_;
    std::mutex mutex_;
};

} // namespace tiebreak

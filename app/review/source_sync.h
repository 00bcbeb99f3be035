#pragma once

#include "app/source/cache/index_cache.h"

#include <mutex>

namespace tiebreak {

class Review;
struct CodebookChoice;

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
    /// Indexes the source as it would be under another choice. The result is cached, and the review does not change.
    IndexPtr tryOut(const CodebookChoice& choice, const Progress& progress);
    /// Puts the stored amendments in force. Forms that were filled in before must not be submitted afterwards, because
    /// their classes may have other numbers.
    void followAmendments();
    /// Returns once none of the above is running, as one may still be after it was canceled.
    void waitUntilIdle() { const std::scoped_lock lock(mutex_); }

private:
    friend class Review;

    IndexPtr openIndex(const Progress& progress);
    /// What the latest openIndex() found wrong with the cache or the added files.
    const std::vector<Message>& notices() const { return notices_; }
    void reindex(const Progress& progress);
    void saveOnce(const Progress& progress, std::size_t& written);

    Review& review_;
    IndexCache cache_;
    std::vector<Message> notices_;
    std::mutex mutex_;
};

} // namespace tiebreak

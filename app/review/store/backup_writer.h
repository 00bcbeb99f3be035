#pragma once

#include "app/review/store/review_file.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace tiebreak {

/// Repeats each change of a review file in its backup, on a thread of its own, so that labeling does not wait for it.
class BackupWriter {
public:
    /// `onOutcome` is called on that thread after each change, with an empty message if the backup is up to date.
    BackupWriter(QString source, ReviewFile original, std::function<void(const Message&)> onOutcome);
    /// Finishes what is queued.
    ~BackupWriter();
    Q_DISABLE_COPY_MOVE(BackupWriter)

    /// If the backup is not in the state that the addition starts from, the whole review file is copied.
    void follow(Addition addition);
    void waitUntilDone();

private:
    void work();
    void repeat(const Addition& addition) const;
    void copyWhole(const ReviewFile& backup, const Addition& addition) const;

    QString source_;
    ReviewFile original_;
    std::function<void(const Message&)> onOutcome_;
    std::mutex mutex_;
    std::condition_variable queueChanged_;
    std::deque<Addition> queue_;
    bool isEnding_ = false;
    std::thread thread_;
};

} // namespace tiebreak

#pragma once

#include "app/review/store/review_file.h"

#include <QLockFile>

namespace tiebreak {

/// Where a source's review is kept: the file, its lock and its backup, and what to do when one of them fails.
class ReviewStore {
public:
    explicit ReviewStore(const QString& source);

    const QString& path() const { return file_.path(); }
    bool isBesideSource() const;
    /// Whether this store made the review file.
    bool isNew() const { return isNew_; }

    /// Becomes the source's one writer. Returns why it cannot, naming the holder; empty on success.
    QString lock();

    /// Makes nothing on disk. A damaged file is left as it is, and its backup is read instead.
    ReviewContents load();
    /// Quick, and throws for a damaged file.
    ReviewContents loadSettings() const { return file_.exists() ? file_.readSettings() : ReviewContents(); }
    std::vector<LabelEvent> eventsOf(const RecordIdentity& record) const;
    /// Durable on return.
    void add(const ReviewContents& change);
    /// Deletes the review file and its backup, once their contents live elsewhere.
    void discard();

    const QString& damage() const { return damage_; }
    const QString& backupFailure() const { return backupFailure_; }

private:
    void mirror(const ReviewContents& change, const std::string& previousChanges);

    QString source_;
    ReviewFile file_;
    std::unique_ptr<QLockFile> lock_;
    /// Read from somewhere other than the file, and added to it with the next change.
    ReviewContents inherited_;
    std::string reviewId_;
    QString damage_;
    QString backupFailure_;
    bool isNew_ = false;
};

} // namespace tiebreak

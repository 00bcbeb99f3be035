#pragma once

#include "app/labels/blinder.h"
#include "app/review/review.h"

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <future>

namespace tiebreak {

using ReviewPtr = std::shared_ptr<Review>;

/// A Review for a thread that must not wait: changes run elsewhere, in order, and the state arrives by signal.
class LiveReview : public QObject {
    Q_OBJECT

public:
    explicit LiveReview(ReviewPtr review, QObject* parent = nullptr);

    const ReviewPtr& review() const { return review_; }
    /// Without what a blind viewer may not see.
    const ReviewState& state() const { return state_; }
    /// With it, so never for showing.
    const ReviewState& whole() const { return whole_; }
    /// Takes a Blinder's viewer; nothing shows everything again.
    void setBlindViewer(const std::optional<std::string>& viewer);
    const SnapshotPtr& snapshot() const { return state_.snapshot; }
    bool isWritable() const { return state_.notes->readOnlyReason.isEmpty(); }
    bool isIdle() const { return pending_ == 0; }

    /// `onEnd` runs on this thread after the new state is in, and hears whether `work` succeeded.
    void change(std::function<void(Review&)> work, std::function<void(bool)> onEnd = {});
    /// A Task on this pool keeps its place among the changes.
    QThreadPool* pool() { return &worker_; }
    /// Takes in what other work has done to the review.
    void catchUp();

Q_SIGNALS:
    void stateChanged();
    void failed(const QString& message);
    void becameIdle();
    void workEnded(QPrivateSignal);

private:
    struct Change {
        std::future<void> outcome;
        std::function<void(bool)> onEnd;
    };

    void endOldestChange();
    void lookAgain();

    ReviewPtr review_;
    ReviewState whole_;
    ReviewState state_;
    std::optional<Blinder> blinder_;
    std::deque<Change> changes_;
    /// Those, and any whose end is being told.
    int pending_ = 0;
    /// Last, so that it finishes its work before anything else is destroyed.
    QThreadPool worker_;
};

} // namespace tiebreak

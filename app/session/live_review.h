#pragma once

#include "app/base/task.h"
#include "app/labels/blinder.h"
#include "app/review/review.h"

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <future>

namespace tiebreak {

using ReviewPtr = std::shared_ptr<Review>;

/// Lets the GUI thread use a Review without waiting. Changes run in the background, in order, and each new state
/// arrives by signal.
class LiveReview : public QObject {
    Q_OBJECT

public:
    explicit LiveReview(ReviewPtr review, QObject* parent = nullptr);
    ~LiveReview() override;

    const ReviewPtr& review() const { return review_; }
    /// The state to show. It lacks whatever a blind viewer may not see.
    const ReviewState& state() const { return state_; }
    /// The state with predictions and everyone's labels. It must not be shown to a blind viewer.
    const ReviewState& unblinded() const { return unblinded_; }
    /// Hides predictions, and every label but this rater's. Without a rater, everything is shown again.
    void setBlindViewer(const std::optional<std::string>& raterId);
    /// Sets the curator whose "later" marks are shown. Other people's marks are ignored.
    void setCurator(const QString& name);
    /// While a blind coder works on a sample, they are asked its questions. With an empty name, the review's are asked.
    void setCodedSample(const QString& name);
    const QString& codedSample() const { return codedSample_; }
    /// While a stage of screening is in view, its questions are asked.
    void setStage(std::optional<Stage> stage);
    /// This task runs while the records are first compared for duplicates.
    Task& comparing() { return comparing_; }
    const SnapshotPtr& snapshot() const { return state_.snapshot; }
    bool isWritable() const { return state_.notes->readOnlyReason.isEmpty(); }
    bool isIdle() const { return pending_ == 0; }

    /// `onEnd` runs on this thread after the new state is in, and hears whether `work` succeeded.
    void change(std::function<void(Review&)> work, std::function<void(bool)> onEnd = {});
    template <ReviewCommand Command>
    void submit(Command command, std::function<void(bool)> onEnd = {})
    {
        change([command = std::move(command)](Review& review) { review.submit(command); }, std::move(onEnd));
    }
    /// Calls `then` once all the work that is queued now has ended, and the new state is in.
    void afterQueuedWork(std::function<void()> then);
    /// Puts the stored amendments in force. `tearDown` is called while the old codebook is still shown, and must remove
    /// whatever was built on it. `rebuild` is then told what has changed. No form may be submitted in between.
    void followAmendments(std::function<void()> tearDown, std::function<void(const QString& news)> rebuild);

    /// A Task on this pool runs in order with the queued changes.
    QThreadPool* pool() { return &worker_; }
    /// Reads the review's latest state, after work that did not go through change().
    void catchUp();

Q_SIGNALS:
    void stateChanged(const tiebreak::Change& change);
    void failed(const QString& message);
    void becameIdle();
    void workEnded(QPrivateSignal);
    void changedByItself(QPrivateSignal);

private:
    struct Queued {
        std::future<void> outcome;
        std::function<void(bool)> onEnd;
    };

    void endOldestChange();
    void showState(const Change& change);
    void findDuplicates();

    ReviewPtr review_;
    ReviewState unblinded_;
    ReviewState state_;
    std::optional<Blinder> blinder_;
    std::string curator_;
    QString codedSample_;
    std::optional<Stage> stage_;
    PairingsPtr compared_;
    Task comparing_;
    Amendments amendmentsInForce_;
    bool isSwitchingCodebook_ = false;
    std::deque<Queued> queued_;
    /// The number of queued changes, and of those whose end is being reported just now.
    int pending_ = 0;
    /// The pool is the last member, so that it finishes its work before the others are destroyed.
    QThreadPool worker_;
};

} // namespace tiebreak

#include "app/session/live_review.h"

#include "app/base/pool.h"

namespace tiebreak {

LiveReview::LiveReview(ReviewPtr review, QObject* parent)
    : QObject(parent), review_(std::move(review)), whole_(review_->state()), state_(whole_)
{
    worker_.setMaxThreadCount(1);
    connect(this, &LiveReview::workEnded, this, &LiveReview::endOldestChange, Qt::QueuedConnection);
}

void LiveReview::change(std::function<void(Review&)> work, std::function<void(bool)> onEnd)
{
    ++pending_;
    auto task =
        std::make_shared<std::packaged_task<void()>>([review = review_, work = std::move(work)] { work(*review); });
    changes_.push_back({task->get_future(), std::move(onEnd)});
    startOn(worker_, [this, task] {
        (*task)();
        Q_EMIT workEnded(QPrivateSignal{});
    });
}

void LiveReview::endOldestChange()
{
    Change ended = std::move(changes_.front());
    changes_.pop_front();
    std::optional<QString> failure;
    try {
        ended.outcome.get();
    } catch (const std::exception& error) {
        failure = QString::fromUtf8(error.what());
    }
    catchUp();
    if (ended.onEnd)
        ended.onEnd(!failure);
    if (failure)
        Q_EMIT failed(*failure);
    if (--pending_ == 0)
        Q_EMIT becameIdle();
}

void LiveReview::catchUp()
{
    ReviewState latest = review_->state();
    if (latest.version == state_.version)
        return;
    whole_ = std::move(latest);
    lookAgain();
}

void LiveReview::setBlindViewer(const std::optional<std::string>& viewer)
{
    blinder_ = viewer ? std::optional(Blinder(*viewer)) : std::nullopt;
    lookAgain();
}

void LiveReview::lookAgain()
{
    state_ = whole_;
    if (blinder_) {
        state_.snapshot = blinder_->blind(whole_.snapshot);
        // Saved views and problems may name teachers, raters and answers.
        state_.settings.clear();
        auto notes = std::make_shared<ReviewNotes>(*whole_.notes);
        notes->unplaced.clear();
        notes->labelProblems.clear();
        state_.notes = std::move(notes);
    }
    Q_EMIT stateChanged();
}

} // namespace tiebreak

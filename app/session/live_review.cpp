#include "app/session/live_review.h"

namespace tiebreak {

LiveReview::LiveReview(ReviewPtr review, QObject* parent)
    : QObject(parent), review_(std::move(review)), whole_(review_->state()), state_(whole_)
{
    worker_.setMaxThreadCount(1);
}

void LiveReview::change(std::function<void(Review&)> work, std::function<void(bool)> onEnd)
{
    ++pending_;
    worker_.start([this, review = review_, work = std::move(work), onEnd = std::move(onEnd)] {
        std::optional<QString> failure;
        try {
            work(*review);
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(
            this,
            [this, failure, onEnd] {
                catchUp();
                if (onEnd)
                    onEnd(!failure);
                if (failure)
                    Q_EMIT failed(*failure);
                if (--pending_ == 0)
                    Q_EMIT becameIdle();
            },
            Qt::QueuedConnection);
    });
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

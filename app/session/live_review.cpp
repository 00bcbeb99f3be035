#include "app/session/live_review.h"

namespace tiebreak {

LiveReview::LiveReview(ReviewPtr review, QObject* parent)
    : QObject(parent), review_(std::move(review)), state_(review_->state())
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
    state_ = std::move(latest);
    Q_EMIT stateChanged();
}

} // namespace tiebreak

#pragma once

#include "app/base/task.h"
#include "app/session/live_review.h"

namespace tiebreak {

/// A change to the review that may take long. It runs in order with the other changes, and can be canceled.
class ReviewTask : public Task {
public:
    explicit ReviewTask(LiveReview& review) : Task(nullptr, review.pool()), review_(review)
    {
        // A cancel may come too late, so the state is taken in once the work has really ended.
        connect(this, &Task::canceled, &review, [&review] { review.afterQueuedWork([] {}); });
    }

    /// Runs `work(Review&, const Progress&)`. `onDone` gets its result after the new state is in.
    template <typename Work, typename OnDone>
    void change(Work work, OnDone onDone, OnError onError)
    {
        start([work = std::move(work),
               review = review_.review()](const Progress& progress) { return work(*review, progress); },
              [this, onDone = std::move(onDone)](const auto&... result) {
                  review_.catchUp();
                  onDone(result...);
              },
              std::move(onError));
    }

private:
    LiveReview& review_;
};

} // namespace tiebreak

#pragma once

#include "app/base/task.h"

namespace tiebreak {

/// A Task whose work is left to finish when newer work is wanted, and is then repeated. An ordinary Task cancels the
/// older work, so it would never give a result while labels keep arriving.
class RepeatingTask : public Task {
public:
    /// `repeat` is the function that calls postponeIfRunning() and then start().
    explicit RepeatingTask(std::function<void()> repeat) : repeat_(std::move(repeat)) {}

    /// Returns true if work is running, in which case `repeat` is called once that work has ended.
    bool postponeIfRunning()
    {
        isPostponed_ = isRunning();
        return isPostponed_;
    }

    template <typename Work, typename OnDone>
    void start(Work work, OnDone onDone, OnError onError)
    {
        Task::start(
            std::move(work),
            [this, onDone = std::move(onDone)](auto&& result) {
                onDone(std::forward<decltype(result)>(result));
                if (isPostponed_)
                    repeat_();
            },
            [this, onError = std::move(onError)](const Error& error) {
                onError(error);
                if (isPostponed_)
                    repeat_();
            });
    }

private:
    std::function<void()> repeat_;
    bool isPostponed_ = false;
};

} // namespace tiebreak

#pragma once

#include "app/base/task.h"

namespace tiebreak {

/// Writes a file that the curator asked for. An ordinary Task drops its work when newer work starts, which would lose
/// the file without a word. So a window runs one FileTask at a time, and refuses the next.
class FileTask : public Task {
    Q_OBJECT

public:
    /// `owner` must be a descendant of the window by the time that work starts.
    explicit FileTask(QObject* owner) : Task(owner) {}

    template <typename Work, typename OnDone>
    void start(Work work, OnDone onDone, const OnError& onError)
    {
        if (isAnyRunning(*this))
            onError(Error(busyMessage()));
        else
            Task::start(std::move(work), std::move(onDone), onError);
    }

    /// Returns whether a file is being written in the window that `object` belongs to.
    static bool isAnyRunning(const QObject& object);
    static QString busyMessage();
};

} // namespace tiebreak

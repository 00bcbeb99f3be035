#pragma once

#include "app/base/progress.h"

#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <optional>

namespace tiebreak {

/// Runs one piece of work at a time in the background. Newer work cancels older work, whose result is dropped. Work may
/// outlive the Task, so it must own what it uses.
class Task : public QObject {
    Q_OBJECT

public:
    using OnError = std::function<void(const Error&)>;

    explicit Task(QObject* parent = nullptr, QThreadPool* pool = nullptr);
    ~Task() override;

    /// The pool of every Task that was given none. The application waits for it when it ends.
    static QThreadPool& sharedPool();

    /// Runs `work(const Progress&)`, then hands its result, if it has one, to `onDone` on this object's thread.
    template <typename Work, typename OnDone>
    void start(Work work, OnDone onDone, OnError onError)
    {
        using Result = std::invoke_result_t<Work, const Progress&>;
        if constexpr (std::is_void_v<Result>) {
            launch(std::move(work), std::move(onDone), std::move(onError));
        } else {
            auto result = std::make_shared<std::optional<Result>>();
            launch([result, work = std::move(work)](const Progress& progress) { result->emplace(work(progress)); },
                   [result, onDone = std::move(onDone)] { onDone(std::move(result->value())); }, std::move(onError));
        }
    }

    void cancel();
    bool isRunning() const { return watcher_ != nullptr; }

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(double fraction);
    void canceled();

private:
    void launch(std::function<void(const Progress&)> work, std::function<void()> onDone, OnError onError);
    void abandon();

    QThreadPool* pool_;
    QFutureWatcher<void>* watcher_ = nullptr;
};

} // namespace tiebreak

#include "app/base/task.h"

#include "app/base/messages.h"
#include "app/base/pool.h"

#include <QCoreApplication>
#include <QPromise>

#include <future>

namespace tiebreak {
namespace {

constexpr int progressSteps = 1000;

} // namespace

QThreadPool& Task::sharedPool()
{
    // Qt paints with the global pool and waits for it, so long work there could freeze the window.
    static QThreadPool* const pool = [] {
        // More threads than cores, so that a long write or export never holds up a quick query.
        constexpr int leastThreads = 8;
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(std::max(leastThreads, created->maxThreadCount()));
        return created;
    }();
    return *pool;
}

Task::Task(QObject* parent, QThreadPool* pool) : QObject(parent), pool_(pool ? pool : &sharedPool()) {}

Task::~Task()
{
    abandon();
}

void Task::cancel()
{
    if (!isRunning())
        return;
    abandon();
    Q_EMIT runningChanged(false);
    Q_EMIT canceled();
}

void Task::abandon()
{
    if (auto* watcher = std::exchange(watcher_, nullptr)) {
        watcher->disconnect(this);
        watcher->cancel();
        watcher->deleteLater();
    }
}

void Task::launch(std::function<void(const Progress&)> work, std::function<void()> onDone, OnError onError)
{
    const bool wasRunning = isRunning();
    abandon();

    auto promise = std::make_shared<QPromise<void>>();
    auto outcome = std::make_shared<std::promise<void>>();
    watcher_ = new QFutureWatcher<void>(this);
    connect(watcher_, &QFutureWatcherBase::progressValueChanged, this,
            [this](int step) { Q_EMIT progressed(static_cast<double>(step) / progressSteps); });
    connect(watcher_, &QFutureWatcherBase::finished, this,
            [this, ended = outcome->get_future().share(), onDone = std::move(onDone), onError = std::move(onError)] {
                abandon();
                Q_EMIT runningChanged(false);
                try {
                    ended.get();
                    onDone();
                } catch (const Error& error) {
                    onError(error);
                } catch (const std::exception& other) {
                    onError(Error(msg::unexpectedFailure(QString::fromLocal8Bit(other.what()))));
                }
            });
    watcher_->setFuture(promise->future());
    promise->start();
    promise->setProgressRange(0, progressSteps);

    startOn(*pool_, [promise, outcome, work = std::move(work)]() mutable {
        std::exception_ptr failure;
        try {
            const Progress progress(
                [&] { return promise->isCanceled(); },
                [&](double fraction) { promise->setProgressValue(static_cast<int>(fraction * progressSteps)); });
            progress.throwIfCanceled();
            work(progress);
        } catch (...) {
            failure = std::current_exception();
        }
        // Release what the work holds, such as a lock, before reporting that it is done.
        work = nullptr;
        if (failure)
            outcome->set_exception(std::exchange(failure, nullptr));
        else
            outcome->set_value();
        promise->finish();
    });
    if (!wasRunning)
        Q_EMIT runningChanged(true);
}

} // namespace tiebreak

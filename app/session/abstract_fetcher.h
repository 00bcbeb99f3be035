#pragma once

#include "app/base/task.h"
#include "app/remote/openalex/abstracts.h"
#include "app/session/live_review.h"

namespace tiebreak {

/// Fetches abstracts in the background, while the curator goes on labeling.
class AbstractFetcher : public QObject {
    Q_OBJECT

public:
    explicit AbstractFetcher(LiveReview& review, QObject* parent = nullptr);

    void start(AbstractPlan plan, const OpenAlexAccess& access);
    /// The OpenAlex key of the latest fetch. It is kept only until the source is closed.
    const std::optional<QString>& key() const { return key_; }
    Task& task() { return task_; }

Q_SIGNALS:
    void succeeded(const QString& summary);
    void failed(const QString& message);
    void stored(QPrivateSignal);

private:
    LiveReview& review_;
    std::optional<QString> key_;
    /// The task is canceled first, and the pool then waits until what has arrived is stored.
    QThreadPool worker_;
    Task task_{nullptr, &worker_};
};

} // namespace tiebreak

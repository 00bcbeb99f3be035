#pragma once

#include "app/base/task.h"
#include "app/review/write_back.h"
#include "app/session/live_review.h"

#include <QTimer>

namespace tiebreak {

/// Decides when labels are written back into the source, and does it in the background.
class WriteBackScheduler : public QObject {
    Q_OBJECT

public:
    /// KeptApart means that the unwritten labels all belong to files that Tiebreak never changes, such as CSV.
    enum class State : std::uint8_t { Written, KeptApart, AboutToWrite, WaitingForSave, Writing, Failed, ReadOnly };

    explicit WriteBackScheduler(LiveReview& review, QObject* parent = nullptr);

    State state() const;
    std::size_t unwrittenCount() const { return plan_.recordCount; }
    const QString& failure() const { return failure_; }
    /// The files that the next write-back would change.
    QStringList changingFiles() const;
    /// Whether the labels would be written now, had the curator ever agreed to that.
    bool isWaitingForConsent() const { return isAutomatic() && !hasConsent(); }
    Task& task() { return task_; }

    /// Writes the labels into the source, or emits consentNeeded() if the curator has never agreed to that.
    void save();
    void consent();
    /// Leaves the source alone until the next call of save().
    void postpone();
    /// Reads the source again if another program has changed it.
    void refresh();

Q_SIGNALS:
    void stateChanged();
    void consentNeeded();
    void finished(bool succeeded);

private:
    bool hasConsent() const;
    bool isAutomatic() const;
    void followReview();
    void run(const std::function<void(Review&, const Progress&)>& work);
    void end(const QString& failure);

    LiveReview& review_;
    WriteBackPlan plan_;
    QString failure_;
    bool isConsented_ = false;
    bool isPostponed_ = false;
    bool isSaveQueued_ = false;
    QTimer pause_;
    Task task_;
};

} // namespace tiebreak

#pragma once

#include "app/base/task.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace tiebreak {

class TextLabel;

/// Shows, with a way to cancel it, whichever of its tasks has been running for more than a moment.
class TaskMeter : public QWidget {
    Q_OBJECT

public:
    explicit TaskMeter(QWidget* parent = nullptr);

    void watch(Task& task, const QString& activity);

private:
    struct Watched {
        QPointer<Task> task;
        QString activity;
    };

    const Watched* running() const;
    void follow();

    std::vector<Watched> watched_;
    TextLabel* label_;
    QProgressBar* bar_;
    QTimer delay_;
};

} // namespace tiebreak

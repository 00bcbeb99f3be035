#pragma once

#include "app/session/session.h"
#include "app/session/tally.h"

#include <QWidget>

class QToolButton;

namespace tiebreak {

class TaskMeter;
class TextLabel;

/// Shows counts of records and labels, and whether the labels have been written into the source.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    explicit StatusLine(Session& session, QWidget* parent = nullptr);

    void watch(Task& task, const QString& activity);
    void addButton(QToolButton* button);
    /// Shows a message of success for a while in place of the counts, where it covers nothing.
    void announce(const QString& message);
    /// The curator's progress is about the table, and would contradict the counts of another tab.
    void setShowsProgress(bool shows);

Q_SIGNALS:
    void problemsRequested();

private:
    void count();
    void showCounts();
    void showWriteState();

    Session& session_;
    Task counting_;
    std::string countedRater_;
    Tally tally_;
    bool showsProgress_ = true;
    TextLabel* counts_;
    TextLabel* writeState_;
    QToolButton* save_;
    QToolButton* problems_;
    TaskMeter* meter_;
    QWidget* standing_ = nullptr;
    TextLabel* news_;
    QTimer newsLifetime_;
};

} // namespace tiebreak

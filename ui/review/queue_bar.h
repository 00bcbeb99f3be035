#pragma once

#include "app/analysis/disagreement/queues.h"
#include "app/session/navigator.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace tiebreak {

class TextLabel;

/// Explains the queue in use, and why the current record is in it. Hidden outside a queue, and where a MistakeBar does
/// that.
class QueueBar : public QWidget {
    Q_OBJECT

public:
    explicit QueueBar(Navigator& navigator, QWidget* parent = nullptr);

    /// Returns the list of queues, which the caller must put in a layout.
    QComboBox* chooser() const { return chooser_; }

Q_SIGNALS:
    void huntRequested();

private:
    void enter(int choice);
    void listQueues();
    void showQueue();

    Navigator& navigator_;
    std::vector<Queue> queues_;
    QComboBox* chooser_;
    TextLabel* explanation_;
    TextLabel* reason_;
    QSpinBox* seed_;
};

} // namespace tiebreak

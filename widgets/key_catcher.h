#pragma once

#include <QPushButton>

namespace tiebreak {

/// A button that, once pressed, waits for one key. Escape ends the wait.
class KeyCatcher : public QPushButton {
    Q_OBJECT

public:
    KeyCatcher(const QString& text, const QString& waitingText, QWidget* parent = nullptr);

Q_SIGNALS:
    void caught(const QKeySequence& key);

protected:
    bool event(QEvent* event) override;
};

} // namespace tiebreak

#pragma once

#include <QPushButton>

class QAction;

namespace tiebreak {

/// The name of an action's key, as on the keyboard.
QString keyOf(const QAction& action);

/// Shows an action's key, small, beside what it acts on.
class KeyCap : public QWidget {
    Q_OBJECT

public:
    explicit KeyCap(const QAction* action, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const QAction* action_;
};

/// A button that triggers an action and shows its key.
class ActionButton : public QPushButton {
    Q_OBJECT

public:
    ActionButton(const QString& text, QAction* action, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    KeyCap* cap_;
};

} // namespace tiebreak

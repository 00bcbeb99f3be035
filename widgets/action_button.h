#pragma once

#include <QPushButton>

namespace tiebreak {

class KeyCap;

/// A button that triggers an action and shows its key.
class ActionButton : public QPushButton {
    Q_OBJECT

public:
    ActionButton(const QString& text, QAction* action, QWidget* parent = nullptr);

    /// Makes the button look like an item of a list: flat, with its text at the left and cut to fit.
    void setListed();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    KeyCap* cap_;
};

} // namespace tiebreak

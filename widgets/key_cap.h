#pragma once

#include <QWidget>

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

} // namespace tiebreak

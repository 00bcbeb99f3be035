#pragma once

#include <QAbstractButton>

namespace tiebreak {

/// One of several decisions, with the key of its action. Its text wraps, and it is tinted while it is the chosen one.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    ChoiceButton(const QString& text, QAction* action, QWidget* parent = nullptr);

    void setChosen(bool isChosen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isChosen_ = false;
};

} // namespace tiebreak

#pragma once

#include <QAbstractButton>

namespace tiebreak {

/// One step of a procedure: its number, its name, and a line on where it stands.
class StepButton : public QAbstractButton {
    Q_OBJECT

public:
    StepButton(int number, const QString& name, QWidget* parent = nullptr);

    void setStatus(const QString& status, bool isDone);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int number_;
    bool isDone_ = false;
};

} // namespace tiebreak

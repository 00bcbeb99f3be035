#pragma once

#include <QAbstractButton>

namespace tiebreak {

struct StepStatus {
    QString text;
    bool isDone = false;
};

/// A button for one step of a procedure, which shows its number, its name and its status.
class StepButton : public QAbstractButton {
    Q_OBJECT

public:
    StepButton(int number, const QString& name, QWidget* parent = nullptr);

    void setStatus(const StepStatus& status);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int number_;
    bool isDone_ = false;
};

} // namespace tiebreak

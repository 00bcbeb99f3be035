#pragma once

#include <QWidget>

namespace tiebreak {

/// Names each series beside its mark.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QStringList series, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList series_;
};

} // namespace tiebreak

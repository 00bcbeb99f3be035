#pragma once

#include <QWidget>

namespace tiebreak {

/// Names each series beside its mark, then explains the other signs of a ScoreChart.
class Legend : public QWidget {
    Q_OBJECT

public:
    Legend(QStringList series, bool hasThresholds, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString key() const;

    QStringList series_;
    bool hasThresholds_;
};

} // namespace tiebreak

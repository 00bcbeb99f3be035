#pragma once

#include <QWidget>

namespace tiebreak {

/// A rising staircase of things found against things tried. While it is small, it has no axes.
class GainPlot : public QWidget {
    Q_OBJECT

public:
    struct Data {
        /// For each find, how many had been tried.
        std::vector<std::uint64_t> finds;
        std::uint64_t tried = 0;
        QString triedTitle;
        QString foundTitle;
    };

    using QWidget::QWidget;

    void setData(Data shown);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawAxes(QPainter& painter, const QRectF& plot, QSizeF ends) const;

    Data data_;
};

} // namespace tiebreak

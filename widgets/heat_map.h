#pragma once

#include "widgets/cell_plot.h"

namespace tiebreak {

/// One rater's classes against another's. The diagonal is gray and left out of the color scale,
/// so that the confusions stay readable when one class holds nearly everything.
class HeatMap : public CellPlot {
    Q_OBJECT

public:
    struct Data {
        QStringList labels;
        QString rowTitle;
        QString columnTitle;
        std::vector<std::vector<std::uint64_t>> counts;
        bool showsRowShares = false;
    };

    using CellPlot::CellPlot;

    void setData(Data content);

protected:
    QRectF plotArea() const override;
    void draw(QPainter& painter) const override;

private:
    double labelWidth() const;
    bool hasLevelHeadings(double cellWidth) const;
    double valueAt(int row, int column) const;
    QString textOf(double value, double room, const QFontMetricsF& metrics) const;
    void drawCells(QPainter& painter) const;
    void drawLabels(QPainter& painter) const;

    Data data_;
    std::vector<double> rowTotals_;
    double widestLabel_ = 0;
};

} // namespace tiebreak

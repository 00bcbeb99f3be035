#pragma once

#include "widgets/cell_plot.h"

namespace tiebreak {

struct PlotAxis {
    QString title;
    /// Of the cells, which are drawn equally wide.
    std::vector<double> edges;
    std::vector<double> ticks;
    std::optional<double> threshold;

    int cellCount() const { return edges.empty() ? 0 : static_cast<int>(edges.size()) - 1; }
    /// From 0 to 1 along the axis.
    double placeOf(double value) const;
};

/// Counts in bins of one number.
class Histogram : public CellPlot {
    Q_OBJECT

public:
    using CellPlot::CellPlot;

    void setData(PlotAxis axis, std::vector<std::uint64_t> counts, bool isLogarithmic);

protected:
    QRectF plotArea() const override;
    void draw(QPainter& painter) const override;

private:
    PlotAxis axis_;
    std::vector<std::uint64_t> counts_;
    bool isLogarithmic_ = false;
};

/// Counts in bins of two numbers, on a logarithmic color scale: one record shows, and a million hide none.
class DensityPlot : public CellPlot {
    Q_OBJECT

public:
    using CellPlot::CellPlot;

    /// `counts` go row by row, from the bottom.
    void setData(PlotAxis x, PlotAxis y, std::vector<std::uint64_t> counts);

protected:
    QRectF plotArea() const override;
    void draw(QPainter& painter) const override;

private:
    QColor colorOf(double count, double largest) const;
    void drawScale(QPainter& painter, double largest) const;

    PlotAxis x_;
    PlotAxis y_;
    std::vector<std::uint64_t> counts_;
};

} // namespace tiebreak

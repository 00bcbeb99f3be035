#pragma once

#include "widgets/cell_plot.h"

namespace tiebreak {

struct PlotAxis {
    QString title;
    /// The boundaries of the cells. All cells are drawn equally wide, whatever their range.
    std::vector<double> edges;
    std::vector<double> ticks;
    std::optional<double> threshold;

    int cellCount() const { return edges.empty() ? 0 : static_cast<int>(edges.size()) - 1; }
    /// Returns the position of `value` along the axis, from 0 to 1.
    double placeOf(double value) const;
};

/// A histogram of one variable.
class Histogram : public CellPlot {
    Q_OBJECT

public:
    using CellPlot::CellPlot;

    void setData(PlotAxis axis, std::vector<std::uint64_t> counts, bool isLogarithmic);
    /// Draws these bars in the accent color. Call it after setData().
    void setChosen(std::vector<bool> chosen) { chosen_ = std::move(chosen); }

protected:
    QRectF plotArea() const override;
    void draw(QPainter& painter) const override;

private:
    PlotAxis axis_;
    std::vector<std::uint64_t> counts_;
    std::vector<bool> chosen_;
    bool isLogarithmic_ = false;
};

/// A histogram of two variables. Its color scale is logarithmic, so one record is visible beside a million.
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

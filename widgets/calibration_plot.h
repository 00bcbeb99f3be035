#pragma once

#include "widgets/cell_plot.h"
#include "widgets/unit_axes.h"

#include <vector>

namespace tiebreak {

/// What was observed against what was promised, in equally wide bins. Each bin is a cell that can be chosen.
class CalibrationPlot : public CellPlot {
    Q_OBJECT

public:
    struct Bin {
        /// Empty for a bin without records.
        std::optional<QPointF> point;
        double low = 0;
        double high = 0;
    };

    using CellPlot::CellPlot;

    void setData(UnitAxes axes, std::vector<Bin> bins);

protected:
    QRectF plotArea() const override;
    void draw(QPainter& painter) const override;

private:
    UnitAxes axes_;
    std::vector<Bin> bins_;
};

} // namespace tiebreak

#pragma once

#include "widgets/cell_plot.h"

namespace tiebreak {

/// A dot and its interval on each line, over one axis. Each line is a cell that can be chosen.
class IntervalPlot : public CellPlot {
    Q_OBJECT

public:
    struct Line {
        QString label;
        /// If there is no value, the note takes its place and says why.
        std::optional<double> value;
        double low = 0;
        double high = 0;
        /// A text, such as a count, that is written to the right of the plot.
        QString note;
        bool isFaint = false;
    };
    struct Tick {
        double value = 0;
        QString label;
    };

    using CellPlot::CellPlot;

    /// The axis runs from 0 to the last tick.
    void setData(std::vector<Line> lines, std::vector<Tick> ticks);

protected:
    QRectF plotArea() const override;
    void draw(QPainter& painter) const override;

private:
    int widest(QString Line::* text) const;

    std::vector<Line> lines_;
    std::vector<Tick> ticks_;
};

} // namespace tiebreak

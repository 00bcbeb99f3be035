#include "widgets/calibration_plot.h"

#include "widgets/theme.h"

#include <QPainter>

namespace tiebreak {

void CalibrationPlot::setData(UnitAxes axes, std::vector<Bin> bins)
{
    axes_ = std::move(axes);
    bins_ = std::move(bins);
    setGrid({static_cast<int>(bins_.size()), 1}, true);
}

QRectF CalibrationPlot::plotArea() const
{
    return UnitAxes::plotIn(canvas(), *this);
}

void CalibrationPlot::draw(QPainter& painter) const
{
    const QRectF plot = plotArea();
    axes_.draw(painter, plot, *this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::ink(theme::Tone::Muted, palette()), 1, Qt::DashLine));
    painter.drawLine(plot.bottomLeft(), plot.topRight());
    const QColor accent = theme::ink(theme::Tone::Link, palette());
    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::FlatCap));
    painter.setBrush(accent);
    for (const Bin& bin : bins_) {
        if (!bin.point)
            continue;
        painter.drawLine(UnitAxes::place(plot, {bin.point->x(), bin.low}),
                         UnitAxes::place(plot, {bin.point->x(), bin.high}));
        painter.drawEllipse(UnitAxes::place(plot, *bin.point), 3.5, 3.5);
    }
}

} // namespace tiebreak

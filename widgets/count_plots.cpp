#include "widgets/count_plots.h"

#include "widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace tiebreak {
namespace {

/// Draws an axis under `area`; a rotated painter makes it an upright one.
void drawAxis(QPainter& painter, const PlotAxis& axis, const QRectF& area, const QWidget& widget, bool isAbove)
{
    const double line = widget.fontMetrics().height();
    const double tickTop = isAbove ? area.top() - line - 1 : area.bottom() + 1;
    painter.setPen(theme::ink(theme::Tone::Muted, widget.palette()));
    painter.setFont(theme::scaled(widget.font(), 0.9));
    QLocale locale = widget.locale();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    for (const double tick : axis.ticks)
        painter.drawText(QRectF(area.left() + axis.placeOf(tick) * area.width() - 30, tickTop, 60, line),
                         Qt::AlignCenter, locale.toString(tick));
    painter.setPen(widget.palette().text().color());
    if (axis.threshold) {
        const double x = area.left() + axis.placeOf(*axis.threshold) * area.width();
        painter.drawText(QPointF(x + 4, isAbove ? area.bottom() - 4 : area.top() + line),
                         CellPlot::tr("threshold %1").arg(locale.toString(*axis.threshold, 'g', 3)));
        painter.setPen(QPen(widget.palette().text(), 1.2, Qt::DashLine));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    }
    painter.setFont(widget.font());
    painter.drawText(QRectF(area.left(), tickTop + (isAbove ? -line : line), area.width(), line),
                     Qt::AlignCenter | Qt::TextDontClip, axis.title);
}

double largestOf(const std::vector<std::uint64_t>& counts)
{
    return static_cast<double>(std::max<std::uint64_t>(1, std::ranges::max(counts)));
}

} // namespace

double PlotAxis::placeOf(double value) const
{
    const auto above = std::upper_bound(edges.begin() + 1, edges.end() - 1, value);
    const auto cell = static_cast<double>(above - edges.begin() - 1);
    return (cell + (value - *(above - 1)) / (*above - *(above - 1))) / cellCount();
}

void Histogram::setData(PlotAxis axis, std::vector<std::uint64_t> counts, bool isLogarithmic)
{
    axis_ = std::move(axis);
    counts_ = std::move(counts);
    chosen_.clear();
    isLogarithmic_ = isLogarithmic;
    setGrid({axis_.cellCount(), 1}, true);
}

QRectF Histogram::plotArea() const
{
    const double line = fontMetrics().height();
    const double margin = fontMetrics().horizontalAdvance(locale().toString(largestOf(counts_), 'f', 0)) + 10;
    return canvas().adjusted(std::max(margin, line), line / 2, -line, -line * (axis_.title.isEmpty() ? 1 : 2));
}

void Histogram::draw(QPainter& painter) const
{
    const QRectF area = plotArea();
    const double largest = largestOf(counts_);
    const auto heightOf = [&](double count) {
        return area.height() * (isLogarithmic_ ? std::log(2 * count) / std::log(2 * largest) : count / largest);
    };
    painter.setFont(theme::scaled(font(), 0.9));
    double lastY = -100;
    for (double level = largest; level >= 1;
         level = isLogarithmic_ ? std::pow(10, std::ceil(std::log10(level) - 1e-9) - 1) : 0) {
        const double y = area.bottom() - heightOf(level);
        if (y - lastY < fontMetrics().height())
            continue;
        lastY = y;
        painter.setPen(theme::gridColor(palette()));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme::ink(theme::Tone::Muted, palette()));
        painter.drawText(QRectF(0, y - 10, area.left() - 4, 20), Qt::AlignRight | Qt::AlignVCenter,
                         locale().toString(level, 'f', 0));
    }
    const QColor gray =
        theme::blend(palette().base().color(), theme::ink(theme::Tone::Muted, palette()), chosen_.empty() ? 0.75 : 0.4);
    for (int bin = 0; bin < grid().width(); ++bin) {
        if (counts_[bin] == 0)
            continue;
        QRectF bar = cellRect(bin, 0);
        bar.adjust(0, area.height() - std::max(1.0, heightOf(static_cast<double>(counts_[bin]))),
                   bar.width() > 3 ? -1 : 0, 0);
        painter.fillRect(bar, bin < std::ssize(chosen_) && chosen_[bin] ? palette().link().color() : gray);
    }
    painter.setPen(palette().mid().color());
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    drawAxis(painter, axis_, area, *this, false);
}

void DensityPlot::setData(PlotAxis x, PlotAxis y, std::vector<std::uint64_t> counts)
{
    x_ = std::move(x);
    y_ = std::move(y);
    counts_ = std::move(counts);
    setGrid({x_.cellCount(), y_.cellCount()}, true);
}

QRectF DensityPlot::plotArea() const
{
    const double line = fontMetrics().height();
    const QRectF room = canvas().adjusted(2.5 * line, line / 2, -6 * line, -2.2 * line);
    const double side = std::max(1.0, std::min(room.width(), room.height()));
    return {room.center().x() - side / 2, room.top(), side, side};
}

QColor DensityPlot::colorOf(double count, double largest) const
{
    const double heat = largest > 1 ? std::log(count) / std::log(largest) : 1;
    const QColor hue = theme::ink(theme::Tone::Warning, palette());
    return heat < 0.7 ? theme::blend(palette().base().color(), hue, 0.25 + 0.75 * heat / 0.7)
                      : theme::blend(hue, palette().text().color(), (heat - 0.7) / 0.3 * 0.8);
}

void DensityPlot::drawScale(QPainter& painter, double largest) const
{
    const double line = fontMetrics().height();
    QRectF swatch(plotArea().right() + line, plotArea().top() + line + 2, line - 3, line - 3);
    painter.setFont(theme::scaled(font(), 0.9));
    painter.setPen(theme::ink(theme::Tone::Muted, palette()));
    painter.drawText(swatch.topLeft() - QPointF(0, 6), tr("Records"));
    for (double level = largest; level >= 1; level = std::pow(10, std::floor(std::log10(level / 2)))) {
        painter.fillRect(swatch, colorOf(level, largest));
        painter.drawText(QRectF(swatch.right() + 5, swatch.top(), 5 * line, swatch.height()), Qt::AlignVCenter,
                         locale().toString(level, 'f', 0));
        swatch.translate(0, line);
    }
}

void DensityPlot::draw(QPainter& painter) const
{
    const QRectF area = plotArea();
    const double largest = largestOf(counts_);
    painter.setPen(palette().mid().color());
    painter.drawRect(area);
    painter.drawLine(area.bottomLeft(), area.topRight());
    for (int cell = 0; cell < std::ssize(counts_); ++cell) {
        if (counts_[cell] > 0)
            painter.fillRect(cellRect(cell % grid().width(), grid().height() - 1 - cell / grid().width()),
                             colorOf(static_cast<double>(counts_[cell]), largest));
    }
    drawScale(painter, largest);
    drawAxis(painter, x_, area, *this, false);
    painter.translate(area.bottomLeft());
    painter.rotate(-90);
    drawAxis(painter, y_, QRectF(0, 0, area.height(), area.width()), *this, true);
}

} // namespace tiebreak

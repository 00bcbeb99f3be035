#include "widgets/gain_plot.h"

#include "widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace tiebreak {
namespace {

constexpr int gainTickCount = 5;

/// Returns the least end of an axis that holds `highest` and has round ticks.
double roundAxisEnd(double highest)
{
    for (int power = 0;; ++power) {
        for (const double step : {1, 2, 4, 5}) {
            if (const double end = step * std::pow(10, power) * gainTickCount; end >= highest)
                return end;
        }
    }
}

} // namespace

void GainPlot::setData(Data shown)
{
    data_ = std::move(shown);
    update();
}

void GainPlot::drawAxes(QPainter& painter, const QRectF& plot, QSizeF ends) const
{
    const double text = fontMetrics().height();
    const QColor muted = theme::ink(theme::Tone::Muted, palette());
    for (int tick = 0; tick <= gainTickCount; ++tick) {
        const double share = static_cast<double>(tick) / gainTickCount;
        const QPointF at(plot.left() + share * plot.width(), plot.bottom() - share * plot.height());
        painter.setPen(theme::gridColor(palette()));
        painter.drawLine(QLineF(plot.left(), at.y(), plot.right(), at.y()));
        painter.setPen(muted);
        painter.drawText(QRectF(at.x() - 3 * text, plot.bottom() + 2, 6 * text, text), Qt::AlignCenter,
                         locale().toString(qRound64(share * ends.width())));
        painter.drawText(QRectF(0, at.y() - text / 2, plot.left() - 6, text), Qt::AlignRight | Qt::AlignVCenter,
                         locale().toString(qRound64(share * ends.height())));
    }
    painter.setPen(palette().text().color());
    painter.drawText(QRectF(8, 0, width(), text + 2), Qt::AlignVCenter, data_.foundTitle);
    painter.drawText(QRectF(plot.left(), height() - text - 2, plot.width(), text), Qt::AlignCenter, data_.triedTitle);
}

void GainPlot::paintEvent(QPaintEvent* /*event*/)
{
    const double text = fontMetrics().height();
    const bool hasAxes = height() > 7 * text;
    const QRectF plot = hasAxes ? QRectF(rect()).adjusted(3.5 * text, 2 * text, -2 * text, -2.5 * text)
                                : QRectF(rect()).adjusted(3, 3, -3, -3);
    const QSizeF ends(roundAxisEnd(static_cast<double>(data_.tried)),
                      roundAxisEnd(static_cast<double>(data_.finds.size())));
    const auto pointOf = [&](std::uint64_t tried, std::size_t found) {
        return QPointF(plot.left() + plot.width() * static_cast<double>(tried) / ends.width(),
                       plot.bottom() - plot.height() * static_cast<double>(found) / ends.height());
    };
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (hasAxes)
        drawAxes(painter, plot, ends);
    QPolygonF stairs{pointOf(0, 0)};
    for (std::size_t found = 0; found < data_.finds.size(); ++found)
        stairs << pointOf(data_.finds[found], found) << pointOf(data_.finds[found], found + 1);
    stairs << pointOf(data_.tried, data_.finds.size());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::ink(theme::Tone::Link, palette()), 1.8));
    painter.drawPolyline(stairs);
}

} // namespace tiebreak

#include "widgets/interval_plot.h"

#include "widgets/theme.h"

#include <QPainter>

namespace tiebreak {

void IntervalPlot::setData(std::vector<Line> lines, std::vector<Tick> ticks)
{
    lines_ = std::move(lines);
    ticks_ = std::move(ticks);
    setGrid({1, ticks_.size() < 2 ? 0 : static_cast<int>(lines_.size())}, false);
}

int IntervalPlot::widest(QString Line::* text) const
{
    int width = 0;
    for (const Line& line : lines_) {
        if (line.value || text != &Line::note)
            width = std::max(width, fontMetrics().horizontalAdvance(line.*text) + 1);
    }
    return width;
}

QRectF IntervalPlot::plotArea() const
{
    const double text = fontMetrics().height();
    const QRectF room = canvas().adjusted(0, text + 6, 0, -text - 2);
    return {room.topLeft(), QSizeF(room.width(), std::min((text + 6) * grid().height(), room.height()))};
}

void IntervalPlot::draw(QPainter& painter) const
{
    const QFontMetrics metrics = fontMetrics();
    const double text = metrics.height();
    const int noteWidth = widest(&Line::note);
    const int labelWidth = std::min(widest(&Line::label), (width() - noteWidth) / 2);
    const QRectF plot = plotArea().adjusted(labelWidth + 14, 0, -noteWidth - 1.25 * text, 0);
    const double rowHeight = plot.height() / grid().height();
    const auto xOf = [&](double value) { return plot.left() + plot.width() * value / ticks_.back().value; };

    const QColor muted = theme::ink(theme::Tone::Muted, palette());
    const bool isCrowded = metrics.horizontalAdvance(ticks_.back().label) + 6 > xOf(ticks_[1].value) - plot.left();
    for (std::size_t at = 0; at < ticks_.size(); ++at) {
        const double x = xOf(ticks_[at].value);
        painter.setPen(theme::gridColor(palette()));
        painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
        painter.setPen(muted);
        if (!isCrowded || (ticks_.size() - 1 - at) % 2 == 0)
            painter.drawText(QRectF(x - 3 * text, plot.bottom() + 2, 6 * text, text), Qt::AlignCenter,
                             ticks_[at].label);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    double y = plot.top() + rowHeight / 2;
    for (const Line& line : lines_) {
        painter.setPen(palette().text().color());
        if (rowHeight > 0.7 * text) {
            painter.drawText(QRectF(8, y - text / 2, labelWidth, text), Qt::AlignRight | Qt::AlignVCenter,
                             metrics.elidedText(line.label, Qt::ElideRight, labelWidth));
            painter.setPen(muted);
            painter.drawText(QRectF(0, y - text / 2, width() - 8, text), Qt::AlignRight | Qt::AlignVCenter,
                             line.value ? line.note : QString());
        }
        if (line.value) {
            const QColor accent = line.isFaint ? theme::blend(palette().base().color(), muted, 0.6)
                                               : theme::ink(theme::Tone::Link, palette());
            painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::FlatCap));
            painter.setBrush(accent);
            painter.drawLine(QLineF(xOf(line.low), y, xOf(line.high), y));
            painter.drawEllipse(QPointF(xOf(*line.value), y), 3, 3);
        } else if (rowHeight > 0.7 * text) {
            painter.setPen(muted);
            painter.drawText(QRectF(plot.left() + 6, y - text / 2, plot.width(), text), Qt::AlignVCenter, line.note);
        }
        y += rowHeight;
    }
}

} // namespace tiebreak

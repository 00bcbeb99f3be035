#include "widgets/interval_plot.h"

#include "widgets/theme.h"

#include <QPainter>

namespace tiebreak {

void IntervalPlot::setData(std::vector<Line> lines, std::vector<Tick> ticks)
{
    lines_ = std::move(lines);
    ticks_ = std::move(ticks);
    update();
}

void IntervalPlot::paintEvent(QPaintEvent* /*event*/)
{
    if (lines_.empty() || ticks_.size() < 2)
        return;
    const QFontMetrics metrics = fontMetrics();
    const double text = metrics.height();
    int labelWidth = 0;
    for (const Line& line : lines_)
        labelWidth = std::max(labelWidth, std::min(metrics.horizontalAdvance(line.label) + 1, width() / 2));
    const auto count = static_cast<double>(lines_.size());
    const double rowHeight = std::min(text + 6, (height() - 2.5 * text - 12) / count);
    const QRectF plot(labelWidth + 18, text + 8, width() - labelWidth - 18 - 1.5 * text, rowHeight * count);
    const auto xOf = [&](double value) { return plot.left() + plot.width() * value / ticks_.back().value; };

    QPainter painter(this);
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
    const QColor accent = theme::ink(theme::Tone::Link, palette());
    double y = plot.top() + rowHeight / 2;
    for (const Line& line : lines_) {
        painter.setPen(palette().text().color());
        if (rowHeight > 0.7 * text) {
            painter.drawText(QRectF(8, y - text / 2, labelWidth, text), Qt::AlignRight | Qt::AlignVCenter,
                             metrics.elidedText(line.label, Qt::ElideRight, labelWidth));
        }
        if (line.value) {
            painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::FlatCap));
            painter.setBrush(accent);
            painter.drawLine(QLineF(xOf(line.low), y, xOf(line.high), y));
            painter.drawEllipse(QPointF(xOf(*line.value), y), 3, 3);
        } else if (rowHeight > 0.7 * text) {
            painter.setPen(muted);
            painter.drawText(QRectF(plot.left() + 6, y - text / 2, plot.width(), text), Qt::AlignVCenter,
                             tr("undefined"));
        }
        y += rowHeight;
    }
}

} // namespace tiebreak

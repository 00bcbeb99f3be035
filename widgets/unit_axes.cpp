#include "widgets/unit_axes.h"

#include "widgets/theme.h"

#include <QCoreApplication>
#include <QPainter>
#include <QWidget>

namespace tiebreak {

QRectF UnitAxes::plotIn(const QRectF& room, const QWidget& widget)
{
    const double line = widget.fontMetrics().height();
    return room.adjusted(4 * line, line / 2, -1.5 * line, -2.3 * line);
}

QPointF UnitAxes::place(const QRectF& plot, QPointF point)
{
    return {plot.left() + point.x() * plot.width(), plot.bottom() - point.y() * plot.height()};
}

void UnitAxes::draw(QPainter& painter, const QRectF& plot, const QWidget& widget) const
{
    constexpr int steps = 5;
    const double line = widget.fontMetrics().height();
    painter.save();
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const QPointF at = place(plot, {share, share});
        const QString label = QCoreApplication::translate("Tr", "%1%").arg(100 * step / steps);
        painter.setPen(theme::gridColor(widget.palette()));
        painter.drawLine(QLineF(plot.left(), at.y(), plot.right(), at.y()));
        painter.drawLine(QLineF(at.x(), plot.top(), at.x(), plot.bottom()));
        painter.setPen(theme::ink(theme::Tone::Muted, widget.palette()));
        painter.drawText(QRectF(at.x() - 3 * line, plot.bottom() + 2, 6 * line, line), Qt::AlignCenter, label);
        painter.drawText(QRectF(0, at.y() - line / 2, plot.left() - 5, line), Qt::AlignRight | Qt::AlignVCenter, label);
    }
    painter.setPen(widget.palette().text().color());
    painter.drawText(QRectF(plot.left(), plot.bottom() + line + 3, plot.width(), line),
                     Qt::AlignCenter | Qt::TextDontClip, xTitle);
    painter.translate(plot.left() - 4 * line, plot.bottom());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, plot.height(), line), Qt::AlignCenter | Qt::TextDontClip, yTitle);
    painter.restore();
}

} // namespace tiebreak

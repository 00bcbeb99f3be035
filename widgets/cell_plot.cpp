#include "widgets/cell_plot.h"

#include "widgets/figure.h"
#include "widgets/keys.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace tiebreak {

CellPlot::CellPlot(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 70);
}

void CellPlot::setHint(const QString& hint)
{
    hint_ = hint;
    update();
}

void CellPlot::setGrid(QSize size, bool allowsRegions)
{
    if (std::exchange(grid_, size) != size)
        cursor_.reset();
    allowsRegions_ = allowsRegions;
    update();
}

QString CellPlot::readout() const
{
    return cursor_ && describe_ ? describe_(region()) : hint_;
}

QRectF CellPlot::canvas() const
{
    return QRectF(rect()).adjusted(4, 2, -4, -fontMetrics().height() - 4);
}

QRectF CellPlot::regionRect(QRect region) const
{
    const QRectF area = plotArea();
    const double width = area.width() / grid_.width();
    const double height = area.height() / grid_.height();
    return {area.left() + region.left() * width, area.top() + region.top() * height, region.width() * width,
            region.height() * height};
}

void CellPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (grid_.isEmpty()) {
        painter.setPen(theme::ink(theme::Tone::Muted, palette()));
        painter.drawText(canvas(), Qt::AlignCenter | Qt::TextWordWrap, hint_);
        return;
    }
    painter.save();
    draw(painter);
    painter.restore();
    if (isRenderingFigure())
        return;
    painter.setPen(theme::ink(cursor_ ? theme::Tone::Plain : theme::Tone::Muted, palette()));
    painter.drawText(rect().adjusted(8, 0, -4, -2), Qt::AlignBottom,
                     fontMetrics().elidedText(readout(), cursor_ ? Qt::ElideMiddle : Qt::ElideRight, width() - 12));
    if (cursor_) {
        painter.setPen(QPen(palette().text(), 2));
        painter.drawRect(regionRect(region()));
    } else if (hasFocus()) {
        painter.setPen(QPen(palette().link(), 1, Qt::DotLine));
        painter.drawRect(plotArea().adjusted(-2, -2, 2, 2));
    }
}

QPoint CellPlot::clamped(QPoint cell) const
{
    return {std::clamp(cell.x(), 0, grid_.width() - 1), std::clamp(cell.y(), 0, grid_.height() - 1)};
}

QPoint CellPlot::cellAt(QPointF point) const
{
    const QRectF first = cellRect(0, 0);
    return clamped(
        {qFloor((point.x() - first.left()) / first.width()), qFloor((point.y() - first.top()) / first.height())});
}

void CellPlot::point(QPoint cell, bool extends)
{
    if (!extends || !allowsRegions_ || !cursor_)
        anchor_ = cell;
    cursor_ = cell;
    setAccessibleDescription(readout());
    update();
}

void CellPlot::mousePressEvent(QMouseEvent* event)
{
    isDragging_ = event->button() == Qt::LeftButton && !grid_.isEmpty() && plotArea().contains(event->position());
    if (isDragging_)
        point(cellAt(event->position()), false);
}

void CellPlot::mouseMoveEvent(QMouseEvent* event)
{
    if (isDragging_ || (!grid_.isEmpty() && plotArea().contains(event->position())))
        point(cellAt(event->position()), isDragging_);
    else
        leaveEvent(event);
}

void CellPlot::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(isDragging_, false) && cursor_)
        Q_EMIT regionChosen(region());
}

void CellPlot::leaveEvent(QEvent* /*event*/)
{
    if (isDragging_)
        return;
    cursor_.reset();
    update();
}

void CellPlot::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPoint> moves{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (moves.contains(event->key()) && !grid_.isEmpty())
        point(cursor_ ? clamped(*cursor_ + moves[event->key()]) : QPoint(),
              event->modifiers().testFlag(Qt::ShiftModifier));
    else if (pressedKey(*event) == Qt::Key_Return && cursor_)
        Q_EMIT regionChosen(region());
    else
        QWidget::keyPressEvent(event);
}

} // namespace tiebreak

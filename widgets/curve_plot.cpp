#include "widgets/curve_plot.h"

#include "widgets/figure.h"
#include "widgets/keys.h"
#include "widgets/series.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace tiebreak {

CurvePlot::CurvePlot(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(180, 120);
    setCursor(Qt::CrossCursor);
}

void CurvePlot::setData(Data shown)
{
    data_ = std::move(shown);
    update();
}

void CurvePlot::setMarker(QPointF at, qsizetype nearestPoint)
{
    marker_ = at;
    nearestPoint_ = nearestPoint;
    update();
}

QRectF CurvePlot::plotArea() const
{
    return UnitAxes::plotIn(QRectF(rect()).adjusted(4, 2, -4, -4), *this);
}

const QPolygonF& CurvePlot::activePoints() const
{
    static const QPolygonF none;
    return data_.active < data_.series.size() ? data_.series[data_.active].points : none;
}

void CurvePlot::drawLegend(QPainter& painter) const
{
    const double line = fontMetrics().height();
    const QRectF plot = plotArea();
    double widest = 0;
    for (const Series& series : data_.series)
        widest = std::max<double>(widest, fontMetrics().horizontalAdvance(series.label) + 2);
    widest = std::min(widest, plot.width() - 2 * line);
    QRectF entry(data_.legendSide == Qt::AlignLeft ? plot.left() + 6 : plot.right() - widest - line - 6,
                 plot.bottom() - 4 - line * static_cast<double>(data_.series.size()), widest + line, line);
    for (std::size_t at = 0; at < data_.series.size(); ++at, entry.translate(0, line)) {
        painter.fillRect(entry, palette().base());
        theme::drawSeriesMark(painter, at, {entry.left() + line / 2 - 2, entry.center().y()}, 4, palette());
        painter.setPen(palette().text().color());
        painter.drawText(entry.adjusted(line, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(data_.series[at].label, Qt::ElideMiddle, qCeil(widest)));
    }
}

void CurvePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    data_.axes.draw(painter, plotArea(), *this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::ink(theme::Tone::Muted, palette()), 1, Qt::DashLine));
    painter.drawLine(placeOf(data_.chance.p1()), placeOf(data_.chance.p2()));
    drawLegend(painter);
    for (std::size_t at = 0; at < data_.series.size(); ++at) {
        QPolygonF line = data_.series[at].points;
        std::ranges::transform(line, line.begin(), [this](QPointF point) { return placeOf(point); });
        painter.setPen(QPen(theme::seriesColor(at, palette()), at == data_.active ? 2.4 : 1.3));
        painter.drawPolyline(line);
    }
    if (activePoints().isEmpty())
        return;
    theme::drawSeriesMark(painter, data_.active, placeOf(marker_), 5, palette());
    painter.setPen(QPen(palette().text(), hasFocus() && !isRenderingFigure() ? 2.5 : 1));
    painter.drawEllipse(placeOf(marker_), 9, 9);
}

void CurvePlot::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void CurvePlot::mouseMoveEvent(QMouseEvent* event)
{
    const QPolygonF& points = activePoints();
    if (points.isEmpty() || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const auto nearest = std::ranges::min_element(
        points, {}, [&](QPointF point) { return QLineF(placeOf(point), event->position()).length(); });
    Q_EMIT pointPicked(nearest - points.begin());
}

void CurvePlot::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    Q_EMIT markerChosen();
}

void CurvePlot::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, int> moves{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_PageUp, -10}, {Qt::Key_PageDown, 10}};
    if (moves.contains(event->key()) && !activePoints().isEmpty())
        Q_EMIT pointPicked(std::clamp<qsizetype>(nearestPoint_ + moves[event->key()], 0, activePoints().size() - 1));
    else if (pressedKey(*event) == Qt::Key_Return)
        Q_EMIT markerChosen();
    else
        QWidget::keyPressEvent(event);
}

} // namespace tiebreak

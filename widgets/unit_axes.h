#pragma once

#include <QRectF>
#include <QString>

class QPainter;
class QWidget;

namespace tiebreak {

/// Two axes from 0% to 100%.
struct UnitAxes {
    QString xTitle;
    QString yTitle;

    /// Returns the part of `room` that the ticks and the titles leave for the plot.
    static QRectF plotIn(const QRectF& room, const QWidget& widget);
    /// Turns a point of the unit square into one of the plot.
    static QPointF place(const QRectF& plot, QPointF point);
    void draw(QPainter& painter, const QRectF& plot, const QWidget& widget) const;
};

} // namespace tiebreak

#pragma once

#include "widgets/unit_axes.h"

#include <QPolygonF>
#include <QWidget>

#include <vector>

namespace tiebreak {

/// Curves in the unit square. One of them has a marker, which a drag or the arrow keys move from point to point.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    struct Series {
        QString label;
        QPolygonF points;
    };
    struct Data {
        UnitAxes axes;
        std::vector<Series> series;
        std::size_t active = 0;
        /// The line that random guessing would give.
        QLineF chance;
        /// The legend goes in a lower corner, where the curves leave room.
        Qt::Alignment legendSide = Qt::AlignRight;
    };

    explicit CurvePlot(QWidget* parent = nullptr);

    void setData(Data shown);
    /// The arrow keys go on from `nearestPoint` of the active series.
    void setMarker(QPointF at, qsizetype nearestPoint);
    QPointF placeOf(QPointF point) const { return UnitAxes::place(plotArea(), point); }

Q_SIGNALS:
    void pointPicked(qsizetype point);
    /// Emitted on Enter or a double click.
    void markerChosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plotArea() const;
    const QPolygonF& activePoints() const;
    void drawLegend(QPainter& painter) const;

    Data data_;
    QPointF marker_;
    qsizetype nearestPoint_ = 0;
};

} // namespace tiebreak

#pragma once

#include <QWidget>

#include <functional>
#include <optional>

namespace tiebreak {

/// A plot made of a grid of cells, of which a click, a drag or the keyboard chooses a region. Row 0 is at the top.
class CellPlot : public QWidget {
    Q_OBJECT

public:
    explicit CellPlot(QWidget* parent = nullptr);

    /// `describe` gives the caption under the plot for the region that the pointer or the keyboard is on.
    void setDescriber(std::function<QString(QRect)> describe) { describe_ = std::move(describe); }
    /// Sets the caption that is shown while no region is pointed at.
    void setHint(const QString& hint);
    QString readout() const;
    QRectF regionRect(QRect region) const;

Q_SIGNALS:
    void regionChosen(QRect region);

protected:
    void setGrid(QSize size, bool allowsRegions);
    QSize grid() const { return grid_; }
    QRectF cellRect(int column, int row) const { return regionRect({column, row, 1, 1}); }
    /// Returns the widget's area without the caption line.
    QRectF canvas() const;

    virtual QRectF plotArea() const = 0;
    virtual void draw(QPainter& painter) const = 0;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPoint cellAt(QPointF point) const;
    QPoint clamped(QPoint cell) const;
    void point(QPoint cell, bool extends);
    QRect region() const { return QRect::span(anchor_, cursor_.value_or(anchor_)); }

    QSize grid_{0, 0};
    bool allowsRegions_ = false;
    bool isDragging_ = false;
    QPoint anchor_;
    std::optional<QPoint> cursor_;
    QString hint_;
    std::function<QString(QRect)> describe_;
};

} // namespace tiebreak

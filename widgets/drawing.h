#pragma once

#include <QWidget>

#include <vector>

class QSvgRenderer;

namespace tiebreak {

/// These turn an SVG drawing into a file of its own size, the first at 384 dots an inch. They may be called on any
/// thread.
QByteArray drawingAsPng(const QByteArray& svg);
QByteArray drawingAsPdf(const QByteArray& svg);

/// Shows an SVG drawing as large as fits. Parts of it can be clicked.
class DrawingView : public QWidget {
    Q_OBJECT

public:
    explicit DrawingView(QWidget* parent = nullptr);

    /// The areas are in the drawing's coordinates.
    void setDrawing(const QByteArray& svg, std::vector<QRect> areas);
    /// Where one of those areas is in the widget.
    QRect placeOf(std::size_t area) const;

Q_SIGNALS:
    void clicked(std::size_t area);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QTransform toWidget() const;
    std::optional<std::size_t> areaAt(QPoint point) const;

    QSvgRenderer* renderer_;
    std::vector<QRect> areas_;
    std::optional<std::size_t> hovered_;
};

} // namespace tiebreak

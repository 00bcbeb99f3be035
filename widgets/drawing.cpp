#include "widgets/drawing.h"

#include <QBuffer>
#include <QMouseEvent>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>

namespace tiebreak {

QByteArray drawingAsPng(const QByteArray& svg)
{
    constexpr int scale = 4;
    constexpr int dotsInMeter = 3780 * scale;
    QSvgRenderer renderer(svg);
    QImage image(renderer.defaultSize() * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        renderer.render(&painter);
    }
    image.setDotsPerMeterX(dotsInMeter);
    image.setDotsPerMeterY(dotsInMeter);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray drawingAsPdf(const QByteArray& svg)
{
    constexpr int dotsInInch = 96;
    QSvgRenderer renderer(svg);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Tiebreak");
        pdf.setResolution(dotsInInch);
        pdf.setPageSize(
            QPageSize(QSizeF(renderer.defaultSize()) / dotsInInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        QPainter painter(&pdf);
        renderer.render(&painter);
    }
    return buffer.data();
}

DrawingView::DrawingView(QWidget* parent) : QWidget(parent), renderer_(new QSvgRenderer(this))
{
    setMouseTracking(true);
}

void DrawingView::setDrawing(const QByteArray& svg, std::vector<QRect> areas)
{
    renderer_->load(svg);
    areas_ = std::move(areas);
    hovered_.reset();
    update();
}

QTransform DrawingView::toWidget() const
{
    const QSizeF own = renderer_->defaultSize().expandedTo({1, 1});
    const double scale = std::min(width() / own.width(), height() / own.height());
    return QTransform::fromTranslate((width() - scale * own.width()) / 2, 0).scale(scale, scale);
}

QRect DrawingView::placeOf(std::size_t area) const
{
    return toWidget().mapRect(areas_.at(area));
}

std::optional<std::size_t> DrawingView::areaAt(QPoint point) const
{
    for (std::size_t area = 0; area < areas_.size(); ++area) {
        if (placeOf(area).contains(point))
            return area;
    }
    return std::nullopt;
}

void DrawingView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    renderer_->render(&painter, toWidget().mapRect(QRectF({}, renderer_->defaultSize())));
    if (hovered_)
        painter.fillRect(placeOf(*hovered_), QColor(11, 106, 168, 40));
}

void DrawingView::mouseMoveEvent(QMouseEvent* event)
{
    hovered_ = areaAt(event->pos());
    setCursor(hovered_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void DrawingView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const std::optional<std::size_t> area = areaAt(event->pos()); area && event->button() == Qt::LeftButton)
        Q_EMIT clicked(*area);
}

void DrawingView::leaveEvent(QEvent* /*event*/)
{
    hovered_.reset();
    update();
}

} // namespace tiebreak

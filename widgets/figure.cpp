#include "widgets/figure.h"

#include "widgets/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>
#include <QScopedValueRollback>
#include <QSvgGenerator>
#include <QWidget>

namespace tiebreak {
namespace {

constexpr const char* screenOnly = "screenOnly";
bool isRendering = false;

void renderOnWhite(QWidget& widget, QPainter& painter)
{

    QWidgetList controls = widget.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* child) { return !child->property(screenOnly).toBool() || child->isHidden(); });
    QWidget* focused = widget.window()->focusWidget();

    for (QWidget* control : std::as_const(controls))
        control->hide();
    {
        const QScopedValueRollback rendering(isRendering, true);
        widget.setPalette(theme::paper());
        widget.render(&painter);
    }
    widget.setPalette({});
    for (QWidget* control : std::as_const(controls))
        control->show();
    if (focused)
        focused->setFocus();
}

} // namespace

QImage figureImage(QWidget& widget)
{
    constexpr int scale = 3;
    constexpr double inchesInMeter = 39.37;
    QImage image(widget.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    QPainter painter(&image);
    renderOnWhite(widget, painter);
    painter.end();
    image.setDevicePixelRatio(1);
    image.setDotsPerMeterX(qRound(96 * scale * inchesInMeter));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray figureBytes(QWidget& widget, FigureFormat format)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == FigureFormat::Png) {
        figureImage(widget).save(&buffer, "PNG");
    } else if (format == FigureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setTitle("Tiebreak");
        svg.setDescription(" ");
        svg.setResolution(widget.logicalDpiX());
        svg.setSize(widget.size());
        svg.setViewBox(widget.rect());
        QPainter painter(&svg);
        renderOnWhite(widget, painter);
    } else {
        // A widget that is rendered straight onto a PDF page becomes a bitmap instead of vector graphics.
        QPicture picture;
        QPainter recorder(&picture);
        renderOnWhite(widget, recorder);
        recorder.end();
        QPdfWriter pdf(&buffer);
        pdf.setResolution(picture.logicalDpiX());
        pdf.setPageSize(
            QPageSize(QSizeF(widget.size()) / picture.logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        QPainter(&pdf).drawPicture(0, 0, picture);
    }
    return buffer.data();
}

void keepToScreen(QWidget* widget)
{
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
    widget->setProperty(screenOnly, true);
}

bool isRenderingFigure()
{
    return isRendering;
}

} // namespace tiebreak

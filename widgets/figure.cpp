#include "widgets/figure.h"

#include "widgets/layouts.h"
#include "widgets/legend.h"
#include "widgets/text_label.h"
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

/// A widget with its caption under it.
class Figure {
public:
    Figure(QWidget& widget, const FigureCaption& caption) : widget_(widget)
    {
        QBoxLayout* layout = column({}, 2, {8, 2, 8, 6});
        if (!caption.series.isEmpty())
            layout->addWidget(new Legend(caption.series));
        layout->addWidget(TextLabel::paragraph(caption.text, theme::Tone::Muted));
        footer_.setLayout(layout);
        footer_.setPalette(theme::paper());
        useBaseBackground(&footer_);
        footer_.resize(widget.width(), footer_.heightForWidth(widget.width()));
    }

    QSize size() const { return {widget_.width(), widget_.height() + footer_.height()}; }

    void render(QPainter& painter)
    {
        renderOnWhite(widget_, painter);
        footer_.render(&painter, {0, widget_.height()});
    }

private:
    QWidget& widget_;
    QWidget footer_;
};

} // namespace

QImage figureImage(QWidget& widget, const FigureCaption& caption)
{
    Figure figure(widget, caption);
    constexpr int scale = 3;
    constexpr double inchesInMeter = 39.37;
    QImage image(figure.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    QPainter painter(&image);
    figure.render(painter);
    painter.end();
    image.setDevicePixelRatio(1);
    image.setDotsPerMeterX(qRound(96 * scale * inchesInMeter));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray figureBytes(QWidget& widget, const FigureCaption& caption, FigureFormat format)
{
    Figure figure(widget, caption);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == FigureFormat::Png) {
        figureImage(widget, caption).save(&buffer, "PNG");
    } else if (format == FigureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setTitle("Tiebreak");
        svg.setDescription(" ");
        svg.setResolution(widget.logicalDpiX());
        svg.setSize(figure.size());
        svg.setViewBox(QRect({}, figure.size()));
        QPainter painter(&svg);
        figure.render(painter);
    } else {
        // A widget that is rendered straight onto a PDF page becomes a bitmap instead of vector graphics.
        QPicture picture;
        QPainter recorder(&picture);
        figure.render(recorder);
        recorder.end();
        QPdfWriter pdf(&buffer);
        pdf.setResolution(picture.logicalDpiX());
        pdf.setPageSize(
            QPageSize(QSizeF(figure.size()) / picture.logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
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

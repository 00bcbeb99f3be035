#include "widgets/illustrated_text.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextDocument>
#include <QUrl>

namespace tiebreak {

IllustratedText::IllustratedText(QString html, const std::vector<QByteArray>& drawings) : html_(std::move(html))
{
    constexpr int scale = 3;
    for (const QByteArray& drawing : drawings) {
        QSvgRenderer renderer(drawing);
        QImage& image = images_.emplace_back(renderer.defaultSize() * scale, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        renderer.render(&painter);
        painter.end();
        image.setDevicePixelRatio(scale);
    }
}

void IllustratedText::fill(QTextDocument& document) const
{
    document.clear();
    for (std::size_t at = 0; at < images_.size(); ++at)
        document.addResource(QTextDocument::ImageResource, QUrl(QString("plot:%1").arg(at)), images_[at]);
    document.setHtml(html_);
}

QByteArray IllustratedText::toPdf(const QString& title) const
{
    QTextDocument document;
    QFont font = document.defaultFont();
    font.setPointSizeF(9);
    document.setDefaultFont(font);
    fill(document);

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(title);
        pdf.setCreator("Tiebreak");
        pdf.setPageSize(QPageSize(QPageSize::A4));
        // The document adds margins of its own.
        pdf.setPageMargins({});
        document.print(&pdf);
    }
    return buffer.data();
}

} // namespace tiebreak

#include "widgets/illustrated_text.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextFrame>
#include <QUrl>

namespace tiebreak {
namespace {

/// Adds page breaks, because Qt would split any table and leave a heading alone at the foot of a page.
void keepSmallTablesWhole(QTextDocument& document)
{
    const QAbstractTextDocumentLayout* layout = document.documentLayout();
    const double pageHeight = document.pageSize().height();
    const auto pageAt = [&](double y) { return static_cast<int>(y / pageHeight); };
    QTextBlock heading;
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        QTextFrame* table = part.currentFrame();
        const QTextBlock block = part.currentBlock();
        if (!table && (block.blockFormat().headingLevel() > 0 || block.length() == 1)) {
            heading = heading.isValid() || block.length() == 1 ? heading : block;
            continue;
        }
        const QRectF body = table ? layout->frameBoundingRect(table) : layout->blockBoundingRect(block);
        const double top = heading.isValid() ? layout->blockBoundingRect(heading).top() : body.top();
        if (pageAt(top) != pageAt(body.bottom()) && body.height() < pageHeight * 0.6) {
            if (heading.isValid() || !table) {
                QTextBlockFormat format;
                format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
                QTextCursor(heading.isValid() ? heading : block).mergeBlockFormat(format);
            } else {
                QTextFrameFormat format = table->frameFormat();
                format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
                table->setFrameFormat(format);
            }
        }
        heading = {};
    }
}

void paintPages(QTextDocument& document, QPdfWriter& pdf)
{
    QPainter painter(&pdf);
    painter.setFont(document.defaultFont());
    for (int number = 0; number < document.pageCount(); ++number) {
        if (number > 0)
            pdf.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = QRectF({0, number * document.pageSize().height()}, document.pageSize());
        context.palette.setColor(QPalette::Text, Qt::black);
        painter.save();
        painter.translate(0, -context.clip.top());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        painter.drawText(QRectF({}, document.pageSize()).adjusted(0, 0, 0, -document.documentMargin() / 2),
                         Qt::AlignHCenter | Qt::AlignBottom, QString::number(number + 1));
    }
}

} // namespace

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
    document.setUseDesignMetrics(true);

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(title);
        pdf.setCreator("Tiebreak");
        pdf.setPageSize(QPageSize(QPageSize::A4));
        pdf.setPageMargins({});
        pdf.setResolution(96);
        document.documentLayout()->setPaintDevice(&pdf);
        fill(document);
        document.setDocumentMargin(68);
        document.setPageSize(QSizeF(pdf.width(), pdf.height()));
        keepSmallTablesWhole(document);
        paintPages(document, pdf);
        document.documentLayout()->setPaintDevice(nullptr);
    }
    return buffer.data();
}

} // namespace tiebreak

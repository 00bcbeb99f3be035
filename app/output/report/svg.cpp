#include "app/output/report/svg.h"

namespace tiebreak {
namespace {

void openElement(QXmlStreamWriter& svg, const char* tag, SvgAttributes attributes)
{
    svg.writeStartElement(QString::fromLatin1(tag));
    for (const auto& [name, value] : attributes)
        svg.writeAttribute(QString::fromLatin1(name), value.toString());
}

} // namespace

void openDrawing(QXmlStreamWriter& svg, int width, int height, const QString& title)
{
    openElement(svg, "svg",
                {{"xmlns", QString("http://www.w3.org/2000/svg")},
                 {"role", QString("img")},
                 {"width", width},
                 {"height", height},
                 {"viewBox", QString("0 0 %1 %2").arg(width).arg(height)},
                 {"font-family", QString("sans-serif")},
                 {"font-size", 12}});
    writeElement(svg, "title", {}, title);
}

void writeElement(QXmlStreamWriter& svg, const char* tag, SvgAttributes attributes, const QString& text)
{
    openElement(svg, tag, attributes);
    // XML has no way to write most control characters.
    svg.writeCharacters(
        QString(text).removeIf([](QChar letter) { return !letter.isPrint() && !letter.isSurrogate(); }));
    svg.writeEndElement();
}

} // namespace tiebreak

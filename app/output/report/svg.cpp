#include "app/output/report/svg.h"

namespace tiebreak {

void openElement(QXmlStreamWriter& svg, const char* tag, SvgAttributes attributes)
{
    svg.writeStartElement(QString::fromLatin1(tag));
    for (const auto& [name, value] : attributes)
        svg.writeAttribute(QString::fromLatin1(name), value.toString());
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

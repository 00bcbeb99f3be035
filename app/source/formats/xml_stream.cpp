#include "app/source/formats/xml_stream.h"

#include "app/base/error.h"
#include "app/source/formats/lines.h"
#include "app/source/formats/messages.h"

namespace tiebreak {

bool XmlStream::advance()
{
    if (hasRoot_ && depth_ == 0)
        return false;
    for (std::size_t size = 0; readNext() == Invalid;) {
        std::string piece;
        if (error() != PrematureEndOfDocumentError || !more_(piece))
            return false;
        size += piece.size();
        checkRecordSize(size, lineNumber());
        addData(QByteArray::fromStdString(piece));
    }
    if (isDTD() && !entityDeclarations().isEmpty())
        throw tiebreak::Error(msg::xmlDeclaresEntities());
    hasRoot_ = hasRoot_ || isStartElement();
    depth_ += isStartElement() ? 1 : isEndElement() ? -1 : 0;
    if (std::cmp_greater(depth_, deepestNesting))
        throw tiebreak::Error(msg::xmlTooDeep(lineNumber(), deepestNesting));
    return true;
}

QString XmlStream::takeText()
{
    QString whole;
    for (const int inside = depth_; advance() && depth_ >= inside;) {
        if (isCharacters())
            whole += text();
        checkRecordSize(whole.size(), lineNumber());
    }
    return whole;
}

QString XmlStream::attribute(const char* name) const
{
    const QXmlStreamAttributes all = attributes();
    const auto found = std::ranges::find_if(all, [&](const auto& one) { return one.name() == QLatin1String(name); });
    return found == all.end() ? QString() : found->value().toString();
}

} // namespace tiebreak

#pragma once

#include <QVariant>
#include <QXmlStreamWriter>

namespace tiebreak {

using SvgAttributes = std::initializer_list<std::pair<const char*, QVariant>>;

/// Opens the root element of a drawing, and writes its title.
void openDrawing(QXmlStreamWriter& svg, int width, int height, const QString& title);
void writeElement(QXmlStreamWriter& svg, const char* tag, SvgAttributes attributes, const QString& text = {});

} // namespace tiebreak

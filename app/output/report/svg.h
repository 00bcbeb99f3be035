#pragma once

#include <QVariant>
#include <QXmlStreamWriter>

namespace tiebreak {

using SvgAttributes = std::initializer_list<std::pair<const char*, QVariant>>;

void openElement(QXmlStreamWriter& svg, const char* tag, SvgAttributes attributes);
void writeElement(QXmlStreamWriter& svg, const char* tag, SvgAttributes attributes, const QString& text = {});

} // namespace tiebreak

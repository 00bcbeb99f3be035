#pragma once

#include "app/output/report/document.h"
#include "widgets/illustrated_text.h"

namespace tiebreak {

IllustratedText illustrate(const Document& document);
/// The extension chooses between HTML and PDF. It may be called on any thread.
void saveReport(const Document& report, const QString& path);

} // namespace tiebreak

#pragma once

#include "app/output/report/document.h"

namespace tiebreak {

/// Makes a self-contained HTML page without scripts.
std::string toHtml(const Document& document);

/// The report in the subset of HTML that QTextDocument reads. Each plot is an image named "plot:N".
struct PrintableHtml {
    QString html;
    std::vector<QByteArray> plots;
};

PrintableHtml toPrintableHtml(const Document& document);

} // namespace tiebreak

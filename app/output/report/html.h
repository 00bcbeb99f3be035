#pragma once

#include "app/output/report/document.h"

namespace tiebreak {

/// One file that needs no other, and runs no script.
std::string toHtml(const Document& document);

/// The same in the HTML that Qt's text documents read, where each plot is an image named "plot:N".
struct PrintableHtml {
    QString html;
    std::vector<QByteArray> plots;
};

PrintableHtml toPrintableHtml(const Document& document);

} // namespace tiebreak

#pragma once

#include "app/output/report/html.h"

namespace tiebreak {

/// With this as its only argument, the window's program prints what is on its standard input, and opens no window.
inline constexpr std::string_view printingOption = "--print-to-pdf";

struct PrintJob {
    QString title;
    PrintableHtml pages;

    QByteArray toBytes() const;
    static PrintJob fromBytes(const QByteArray& bytes);
};

/// Makes a PDF by running the window's program, so that the CLI need not load Qt's graphics at every start. It needs no
/// display. Throws Error.
std::string printToPdf(const Document& document);

} // namespace tiebreak

#pragma once

#include "app/output/report/html.h"

namespace tiebreak {

/// With this as its only argument, the window's program prints what is on its standard input, and opens no window.
inline constexpr std::string_view printingOption = "--print-to-pdf";

struct PrintJob {
    QString title;
    /// Without HTML, the one plot is a figure to be printed by itself.
    PrintableHtml pages;
    bool isPng = false;

    QByteArray toBytes() const;
    static PrintJob fromBytes(const QByteArray& bytes);
};

/// Makes a PDF by running the window's program, so that the CLI need not load Qt's graphics at every start. It needs no
/// display. Throws Error.
std::string printToPdf(const Document& document);
/// Likewise turns an SVG drawing into a PNG or PDF file.
std::string printFigure(const QByteArray& svg, bool isPng);

} // namespace tiebreak

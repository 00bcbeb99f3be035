#include "ui/reports/report_file.h"

#include "app/base/atomic_file.h"
#include "app/output/report/html.h"

namespace tiebreak {

IllustratedText illustrate(const Document& document)
{
    const PrintableHtml printable = toPrintableHtml(document);
    return {printable.html, printable.plots};
}

void saveReport(const Document& report, const QString& path)
{
    writeWholeFile(path, path.endsWith(".pdf", Qt::CaseInsensitive)
                             ? illustrate(report).toPdf(report.title).toStdString()
                             : toHtml(report));
}

} // namespace tiebreak

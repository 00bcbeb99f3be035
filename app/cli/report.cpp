#include "app/output/report/report.h"

#include "app/base/atomic_file.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/output/export/export.h"
#include "app/output/report/html.h"
#include "app/output/report/printing.h"

namespace tiebreak::cli {
namespace {

void runReport(const Invocation& invocation)
{
    const QString path = invocation.required("output");
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    checkExportPath(*snapshot->index, path);
    ReportRequest request{invocation.value("sample"), {}, invocation.value("by"), invocation.interval()};
    if (invocation.isSet("question") && snapshot->samples.empty())
        request.evaluated = requireSubject(snapshot->codebook(), invocation.value("question"));
    else if (invocation.isSet("question"))
        request.subject = requireOneClass(snapshot->codebook(), invocation.value("question"));
    const Document report = makeReport(snapshot, request, ProgressLine(Tr::tr("Estimating")).progress());
    writeWholeFile(path, path.endsWith(".pdf", Qt::CaseInsensitive) ? printToPdf(report) : toHtml(report));
    invocation.report({{"file", path.toStdString()}}, Tr::tr("Wrote %1.").arg(path));
}

} // namespace

Command reportCommand()
{
    return {"report",
            Tr::tr("Write the review’s findings and figures as one HTML or PDF file."),
            {"SOURCE"},
            {{{"o", "output"}, Tr::tr("The file to write. Required."), "FILE"},
             {"sample", Tr::tr("Only this sample."), "S"},
             {"question", Tr::tr("The flag or question.class to report in full."), "Q"},
             {"by", Tr::tr("The field whose values make its groups."), "FIELD"},
             intervalOption()},
            runReport,
            "file"};
}

} // namespace tiebreak::cli

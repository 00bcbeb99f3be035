#include "app/output/report/report.h"

#include "app/base/atomic_file.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/output/export/export.h"
#include "app/output/report/html.h"

namespace tiebreak::cli {
namespace {

void runReport(const Invocation& invocation)
{
    const QString path = invocation.required("output");
    if (path.endsWith(".pdf", Qt::CaseInsensitive))
        throw UsageError(
            Tr::tr("This command writes HTML. For a PDF, use the Audit tab, or print the HTML from a browser."));
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    checkExportPath(*snapshot->index, path);
    ReportRequest request{invocation.value("sample"), {}, invocation.value("by")};
    if (invocation.isSet("question"))
        request.subject = requireOneClass(snapshot->codebook(), invocation.value("question"));
    writeWholeFile(path, toHtml(makeReport(snapshot, request, ProgressLine(Tr::tr("Estimating")).progress())));
    invocation.report({{"file", path.toStdString()}}, Tr::tr("Wrote %1.").arg(path));
}

} // namespace

Command reportCommand()
{
    return {"report",
            Tr::tr("Write the report of a validation study as one HTML file."),
            {"SOURCE"},
            {{{"o", "output"}, Tr::tr("The file to write. Required."), "FILE"},
             {"sample", Tr::tr("Only this sample."), "S"},
             {"question", Tr::tr("The flag or question.class to report in full."), "Q"},
             {"by", Tr::tr("The field whose values make its groups."), "FIELD"}},
            runReport};
}

} // namespace tiebreak::cli

#include "app/export/export.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/query/view.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

QString formatKeys()
{
    QStringList keys;
    for (const ExportFormatInfo& info : exportFormats())
        keys << info.key;
    return keys.join(", ");
}

ExportFormat chosenFormat(const Invocation& invocation, const QString& path)
{
    for (const ExportFormatInfo& info : exportFormats()) {
        if (invocation.isSet("format") ? info.key == invocation.value("format") : info.format == formatOfPath(path))
            return info.format;
    }
    throw UsageError(Tr::tr("Give --format as one of: %1.").arg(formatKeys()));
}

void runExport(const Invocation& invocation)
{
    ExportRequest request{invocation.required("output")};
    request.format = chosenFormat(invocation, request.path);
    if (invocation.isSet("rater") && request.format != ExportFormat::Labels)
        throw UsageError(Tr::tr("--rater goes with --format labels."));
    if (invocation.isSet("rater"))
        request.rater = invocation.value("rater").toStdString();

    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    const View view(snapshot, {invocation.value("where"), invocation.value("sort"), invocation.isSet("desc")}, {});
    const ExportCounts counts =
        exportRecords(snapshot, view.rows, request, ProgressLine(Tr::tr("Exporting")).progress());
    QString text =
        Tr::tr("Exported %Ln record(s) to %1.", nullptr, static_cast<int>(counts.exported)).arg(request.path);
    if (counts.incomplete > 0)
        text += ' ' + Tr::tr("Left out %Ln incomplete label(s).", nullptr, static_cast<int>(counts.incomplete));
    invocation.report({{"exported", counts.exported},
                       {"incomplete", counts.incomplete},
                       {"unlabeled", counts.unlabeled},
                       {"file", request.path.toStdString()}},
                      text);
}

} // namespace

Command exportCommand()
{
    return {"export",
            Tr::tr("Write a subset of the records, with their labels, to a new file."),
            {"SOURCE"},
            {{{"o", "output"}, Tr::tr("The file to write. Required."), "FILE"},
             whereOption(),
             {"sort", Tr::tr("Sort by this field."), "FIELD"},
             {"desc", Tr::tr("Sort from high to low.")},
             {"format", Tr::tr("One of %1. By default it follows the file’s extension.").arg(formatKeys()), "FORMAT"},
             {"rater", Tr::tr("Whose labels a label file holds. By default, the final answers."), "NAME"}},
            runExport};
}

} // namespace tiebreak::cli

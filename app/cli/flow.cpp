#include "app/base/atomic_file.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/output/export/export.h"
#include "app/output/prisma/flow_figure.h"
#include "app/output/prisma/review_files.h"
#include "app/output/prisma/screening_methods.h"
#include "app/output/report/printing.h"
#include "app/query/catalog.h"

#include <nlohmann/json.hpp>

namespace tiebreak::cli {
namespace {

void writeFigure(const Snapshot& snapshot, const Flow& flow, const QString& path)
{
    const FigureType type = figureTypeOf(path);
    checkExportPath(*snapshot.index, path);
    const QByteArray svg = FlowFigure(flow).svg;
    writeWholeFile(path, type == FigureType::Svg ? svg.toStdString() : printFigure(svg, type == FigureType::Png));
}

void runFlow(const Invocation& invocation)
{
    if (invocation.isSet("question") && invocation.isAnySet({"included", "excluded", "methods"}))
        throw UsageError(Tr::tr("--question goes only with the counts and the figure."));
    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    const Codebook& codebook = snapshot->codebook();
    const auto flag = invocation.isSet("question") ? requireQuestion(codebook, invocation.value("question"))
                                                   : screeningFlag(codebook);
    if (!flag || codebook.questions[*flag].kind != QuestionKind::Flag)
        throw UsageError(Tr::tr("A screening flow needs a question that is answered by yes or no."));
    const Flow flow(snapshot, flag, ProgressLine(Tr::tr("Counting")).progress());
    if (invocation.isSet("output"))
        writeFigure(*snapshot, flow, invocation.value("output"));
    if (invocation.isSet("included"))
        exportIncluded(snapshot, invocation.value("included"), {});
    if (invocation.isSet("excluded"))
        exportExcluded(snapshot, invocation.value("excluded"), {});
    for (const QString& caution : flow.cautions)
        warn(caution);

    Json json{{"stages", Json::array()}, {"possible_duplicates", flow.possiblePairs}, {"finished", flow.isFinished()}};
    std::vector<QStringList> lines;
    for (const FlowCount& line : flow.lines()) {
        json["stages"].push_back({{"stage", line.label.toStdString()},
                                  {"records", line.count},
                                  {"key", line.key},
                                  {"query", line.query.toStdString()}});
        lines.push_back({line.label, formatCount(line.count)});
    }
    const QString methods = invocation.isSet("methods") ? screeningMethods(snapshot, flow) : QString();
    if (!methods.isEmpty())
        json["methods"] = methods.toStdString();
    invocation.report(json, methods.isEmpty() ? aligned(lines) : methods);
}

} // namespace

Command flowCommand()
{
    return {"flow",
            Tr::tr("Print the counts of a PRISMA flow, and write its diagram."),
            {"SOURCE"},
            {{"question", Tr::tr("The yes-or-no question that decides inclusion."), "Q"},
             {{"o", "output"}, Tr::tr("Write the diagram, as .svg, .png or .pdf."), "FILE"},
             {"included", Tr::tr("Write the included reports, as .ris."), "FILE"},
             {"excluded", Tr::tr("Write the excluded reports with their reasons, as .csv or .xlsx."), "FILE"},
             {"methods", Tr::tr("Print a methods paragraph.")}},
            runFlow,
            "stages (stage, records, key, query), possible_duplicates, finished, methods"};
}

} // namespace tiebreak::cli

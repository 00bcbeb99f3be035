#include "app/output/export/export.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/query/catalog.h"
#include "app/query/syntax.h"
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

SplitPlan splitPlan(const Invocation& invocation, const Codebook& codebook)
{
    SplitPlan plan;
    const QStringList shares = invocation.value("split").split(',');
    bool isValid = shares.size() == std::ssize(plan.shares);
    for (qsizetype part = 0; isValid && part < shares.size(); ++part)
        plan.shares[part] = shares[part].toUShort(&isValid);
    if (!isValid || plan.shares[0] == 0)
        throw UsageError(Tr::tr("--split takes three whole numbers, such as 80,10,10."));
    if (invocation.isSet("seed"))
        plan.seed = invocation.wholeNumber("seed");
    if (invocation.isSet("stratify"))
        plan.stratifiedBy = requireQuestion(codebook, invocation.value("stratify"));
    return plan;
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
    request.view = invocation.view();
    request.withCard = invocation.isSet("card");
    request.withAbstracts = invocation.isSet("with-abstracts");
    request.isBlind = invocation.isSet("blind");
    if (request.isBlind && invocation.isAnySet({"sort", "desc"}))
        throw UsageError(Tr::tr("A blind pack is in its sample’s order, or else shuffled, so it takes no --sort."));
    if (invocation.isSet("columns") && !isTable(request.format))
        throw UsageError(Tr::tr("--columns goes with CSV, Excel and Parquet."));
    for (const QString& name : invocation.names("columns"))
        request.columns << unquoted(name);
    if (invocation.isSet("split"))
        request.split = splitPlan(invocation, snapshot->codebook());
    const View view(snapshot, *request.view, {});
    const ExportCounts counts =
        exportRecords(snapshot, view.rows, request, ProgressLine(Tr::tr("Exporting")).progress());
    Json files = Json::array();
    for (const ExportedFile& file : counts.files)
        files.push_back({{"file", file.path.toStdString()}, {"records", file.count}});
    invocation.report({{"exported", counts.exported},
                       {"incomplete", counts.incomplete},
                       {"unlabeled", counts.unlabeled},
                       {"files", files}},
                      describe(counts));
}

} // namespace

Command exportCommand()
{
    return {
        "export",
        Tr::tr("Write a subset of the records, with their labels, to a new file."),
        {"SOURCE"},
        viewOptions() +
            QList<QCommandLineOption>{
                {{"o", "output"}, Tr::tr("The file to write. Required."), "FILE"},
                {"format", Tr::tr("One of %1. By default it follows the file’s extension.").arg(formatKeys()),
                 "FORMAT"},
                {"columns", Tr::tr("The columns of a table, separated by commas."), "NAMES"},
                {"split", Tr::tr("Deal the labeled records into training, validation and test files, as in 80,10,10."),
                 "SHARES"},
                {"stratify", Tr::tr("Balance the splits by this question. By default, the first."), "Q"},
                {"seed", Tr::tr("The same seed gives the same splits."), "K"},
                {"card", Tr::tr("Also write FILE.card.md, which describes the export.")},
                {"with-abstracts",
                 Tr::tr("Include the abstracts that were fetched or pasted. A blind pack always has them.")},
                {"blind",
                 Tr::tr("Leave out everything of any machine or rater, and write FILE.codebook.json beside it.")},
                {"rater", Tr::tr("Whose labels a label file holds. By default, the final answers."), "NAME"}},
        runExport};
}

} // namespace tiebreak::cli

#include "app/output/export/export.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/labels/reference.h"
#include "app/output/export/training_notes.h"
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

SplitPlan splitPlan(const Invocation& invocation, const Snapshot& snapshot)
{
    SplitPlan plan{.stratifiedBy = invocation.isSet("preset") ? firstReferenceQuestion(snapshot) : 0};
    const QStringList shares = invocation.value("split").split(',');
    bool isValid = shares.size() == std::ssize(plan.shares);
    for (qsizetype part = 0; isValid && part < shares.size(); ++part)
        plan.shares[part] = shares[part].toUShort(&isValid);
    if (!isValid || plan.shares[0] == 0)
        throw UsageError(Tr::tr("--split takes three whole numbers, such as 80,10,10."));
    if (invocation.isSet("seed"))
        plan.seed = invocation.wholeNumber("seed");
    if (invocation.isSet("stratify"))
        plan.stratifiedBy = requireQuestion(snapshot.codebook(), invocation.value("stratify"));
    return plan;
}

std::optional<TrainingOptions> trainingOptions(const Invocation& invocation)
{
    if (!invocation.isSet("preset") && invocation.isAnySet({"with-samples", "without-taken"}))
        throw UsageError(Tr::tr("--with-samples and --without-taken go with --preset training."));
    if (!invocation.isSet("preset"))
        return std::nullopt;
    if (invocation.value("preset") != "training")
        throw UsageError(Tr::tr("The only preset is “training”."));
    return TrainingOptions{invocation.isSet("with-samples"), !invocation.isSet("without-taken")};
}

void reportExport(const Invocation& invocation, const Codebook& codebook, const ExportRequest& request,
                  const ExportCounts& counts)
{
    Json json{{"exported", counts.exported},
              {"incomplete", counts.incomplete},
              {"unlabeled", counts.unlabeled},
              {"files", Json::array()}};
    for (const ExportedFile& file : counts.files)
        json["files"].push_back({{"file", file.path.toStdString()}, {"records", file.count}});
    QStringList parts{describe(counts)};
    if (const std::optional<TrainingSummary>& summary = counts.training) {
        json.update({{"unlabeled", summary->withoutLabel}, {"sampled", summary->sampled}, {"taken", summary->taken}});
        for (const TrainingSummary::ClassCount& count : summary->classes) {
            for (std::size_t file = 0; file < count.counts.size(); ++file)
                json["files"][file]["classes"][codebook.questions[count.subject.question].key]
                    [classKeyOf(codebook, count)] = count.counts[file];
        }
        parts << trainingNotes(codebook, request, *summary).join('\n');
        if (!summary->classes.empty())
            parts << aligned(classCountTable(codebook, counts));
    }
    invocation.report(json, parts.join("\n\n"));
}

void runExport(const Invocation& invocation)
{
    ExportRequest request{invocation.required("output")};
    request.format = chosenFormat(invocation, request.path);
    if (invocation.isSet("rater") && request.format != ExportFormat::Labels && !invocation.isSet("blind"))
        throw UsageError(Tr::tr("--rater goes with --format labels or --blind."));
    request.training = trainingOptions(invocation);
    if (invocation.isSet("rater"))
        request.rater = invocation.value("rater").toStdString();

    const SnapshotPtr snapshot = invocation.open(Access::Read)->snapshot();
    request.view = invocation.view();
    request.withCard = invocation.isSet("card");
    request.withAbstracts = invocation.isSet("with-abstracts");
    request.isBlind = invocation.isSet("blind");
    request.coder = request.isBlind ? invocation.value("rater") : QString();
    if (request.isBlind && invocation.isAnySet({"sort", "desc"}))
        throw UsageError(Tr::tr("A blind pack is in its sample’s order, or else shuffled, so it takes no --sort."));
    if (invocation.isSet("columns") && !isTable(request.format))
        throw UsageError(Tr::tr("--columns goes with CSV, Excel and Parquet."));
    for (const QString& name : invocation.names("columns"))
        request.columns << unquoted(name);
    if (invocation.isSet("split"))
        request.split = splitPlan(invocation, *snapshot);
    const View view(snapshot, *request.view, {});
    const ExportCounts counts =
        exportRecords(snapshot, view.rows, request, ProgressLine(Tr::tr("Exporting")).progress());
    const Codebook& codebook = snapshot->codebook();
    const bool hasFileLabels = !codebook.questions[firstReferenceQuestion(*snapshot)].earlierPath.empty();
    if (request.split && !request.training && hasFileLabels && counts.exported < view.rows.size())
        warn(Tr::tr("Only the records that curators labeled were split. With --preset training, the file’s own labels "
                    "count too."));
    reportExport(invocation, codebook, request, counts);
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
                {"preset", Tr::tr("“training” writes only the id, the text and each question’s reference label."),
                 "NAME"},
                {"with-samples", Tr::tr("Keep the records of audit samples, and their duplicates, in a training set.")},
                {"without-taken", Tr::tr("Leave the answers that were taken from a teacher out of a training set.")},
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
                {"rater",
                 Tr::tr("Whose labels a label file holds, by default the final answers; or whom a blind pack is for."),
                 "NAME"}},
        runExport,
        "exported, incomplete, unlabeled, files; --preset training: sampled, taken, files (classes)"};
}

} // namespace tiebreak::cli

#include "app/output/export/export.h"

#include "app/base/atomic_file.h"
#include "app/base/tr.h"
#include "app/output/export/blind_pack.h"
#include "app/output/export/coding_workbook.h"
#include "app/output/export/data_card.h"
#include "app/output/export/export_codebook.h"
#include "app/output/export/json_export.h"
#include "app/output/export/label_file.h"
#include "app/output/export/ris_export.h"
#include "app/output/export/table_writers.h"
#include "app/output/messages.h"
#include "app/review/review.h"

#include <QFileInfo>

#include <deque>

namespace tiebreak {
namespace {

/// The records of each file that an export writes.
struct ExportPlan {
    ExportPlan(const SnapshotPtr& snapshot, const Rows& rows, const ExportRequest& request, const Progress& progress)
    {
        if (request.training) {
            if (!canHoldTrainingSet(request.format))
                throw UsageError(msg::trainingNeedsTable());
            training.emplace(snapshot, rows, *request.training, progress);
        }
        if (request.split) {
            auto dealt =
                training ? splitRows(*snapshot, *training, *request.split) : splitRows(*snapshot, rows, *request.split);
            for (std::size_t part = 0; part < dealt.size(); ++part) {
                if (request.split->shares[part] > 0)
                    add(*snapshot, request, {pathOfSplit(request.path, part), 0, part}, std::move(dealt[part]));
            }
        } else {
            add(*snapshot, request, {request.path}, training ? training->rows() : rows);
        }
        if (training)
            counts.training = training->summary(files);
    }

    void add(const Snapshot& snapshot, const ExportRequest& request, ExportedFile file, Rows rows)
    {
        const ExportCounts ofFile = request.format == ExportFormat::Labels
                                        ? countLabelFile(snapshot, rows, snapshot.rater(request.rater))
                                        : ExportCounts{rows.size()};
        file.count = ofFile.exported;
        counts.exported += ofFile.exported;
        counts.incomplete += ofFile.incomplete;
        counts.unlabeled += ofFile.unlabeled;
        counts.files.push_back(std::move(file));
        files.push_back(std::move(rows));
    }

    std::optional<TrainingSet> training;
    std::vector<Rows> files;
    ExportCounts counts;
};

void writeRecords(const SnapshotPtr& snapshot, const Rows& rows, const ExportRequest& request, AtomicFile& file,
                  const Progress& progress)
{
    const auto table = [&] { return columnsNamed(tableColumns(snapshot), request.columns); };
    switch (request.format) {
    case ExportFormat::JsonLines: writeJsonLines(*snapshot, rows, file, progress); break;
    case ExportFormat::JsonArray: writeJsonArray(*snapshot, rows, file, progress); break;
    case ExportFormat::Csv: writeCsv(table(), rows, file, progress); break;
    case ExportFormat::FrenchCsv: writeCsv(table(), rows, file, progress, CsvStyle::French); break;
    case ExportFormat::Excel:
        if (snapshot->isBlind && request.columns.isEmpty())
            writeCodingWorkbook(snapshot, rows, request.coder, file, progress);
        else
            writeWorkbook(table(), rows, file, progress);
        break;
    case ExportFormat::Parquet: writeParquet(table(), rows, file, progress); break;
    case ExportFormat::Ris: writeRis(snapshot, rows, file, progress); break;
    case ExportFormat::Labels: writeLabelFile(*snapshot, rows, snapshot->rater(request.rater), file, progress); break;
    }
}

void writeTrainingSet(const TrainingSet& training, const Rows& rows, const ExportRequest& request, AtomicFile& file,
                      const Progress& progress)
{
    const TableColumns columns = columnsNamed(training.columns(), request.columns);
    switch (request.format) {
    case ExportFormat::Csv: return writeCsv(columns, rows, file, progress, CsvStyle::ForPrograms);
    case ExportFormat::FrenchCsv: return writeCsv(columns, rows, file, progress, CsvStyle::French);
    case ExportFormat::Excel: return writeWorkbook(columns, rows, file, progress);
    case ExportFormat::Parquet: return writeParquet(columns, rows, file, progress);
    default: break;
    }
    const bool isList = request.format == ExportFormat::JsonArray;
    file.write(isList ? "[\n" : "");
    for (std::size_t at = 0; at < rows.size(); ++at) {
        progress.step(at, rows.size());
        file.write(training.toJson(rows[at]) + (isList && at + 1 < rows.size() ? ",\n" : "\n"));
    }
    file.write(isList ? "]\n" : "");
}

} // namespace

QString describe(const ExportCounts& counts)
{
    QStringList sentences;
    for (const ExportedFile& file : counts.files)
        sentences << Tr::tr("Exported %Ln record(s) to %1.", nullptr, static_cast<int>(file.count)).arg(file.path);
    if (counts.incomplete > 0)
        sentences << Tr::tr("Left out %Ln incomplete label(s).", nullptr, static_cast<int>(counts.incomplete));
    return sentences.join('\n');
}

QString describePack(const ExportCounts& counts, const ExportRequest& request)
{
    return describe(counts) + ' ' +
           (request.format == ExportFormat::Excel
                ? Tr::tr("Send only that file. When it comes back, use Merge Labels.")
                : Tr::tr("Send it together with %1.").arg(QFileInfo(request.path).fileName() + ".codebook.json"));
}

SnapshotPtr withoutAbstracts(const Snapshot& snapshot)
{
    auto copy = std::make_shared<Snapshot>(snapshot);
    copy->hasAbstracts = false;
    return copy;
}

ExportCounts countExport(const SnapshotPtr& snapshot, const Rows& rows, const ExportRequest& request,
                         const Progress& progress)
{
    return ExportPlan(request.withAbstracts ? snapshot : withoutAbstracts(*snapshot), rows, request, progress).counts;
}

void checkExportPath(const QString& source, const QString& path)
{
    const QFileInfo target(path);
    const auto isTarget = [&](const QString& file) { return platform::isSameFile(file, path); };
    if (target.exists() && std::ranges::any_of(listSourceFiles(source), isTarget))
        throw Error(msg::exportOverSource(path));
    const QString realPath = target.exists() ? target.canonicalFilePath() : target.absoluteFilePath();
    if (realPath.endsWith(".tiebreak") || realPath.endsWith(".codebook.json"))
        throw Error(msg::exportOverReview(path));
    if (platform::isSameFile(target.absolutePath(), source))
        throw Error(msg::exportIntoSource(source));
    if (target.isDir())
        throw Error(msg::exportOverFolder(path));
}

void checkExportPath(const Index& index, const QString& path)
{
    checkExportPath(index.source(), path);
    for (const Layer& layer : index.layers()) {
        const QString& added = layer.index->source();
        if (platform::isSameFile(added, path) || platform::isSameFile(added, QFileInfo(path).absolutePath()))
            throw Error(msg::exportOverAdded(added));
    }
}

ExportCounts exportRecords(const SnapshotPtr& snapshot, const Rows& rows, const ExportRequest& request,
                           const Progress& progress)
{
    if (request.isBlind)
        return exportBlind(snapshot, rows, request, progress);
    if (snapshot->hasAbstracts && !request.withAbstracts)
        return exportRecords(withoutAbstracts(*snapshot), rows, request, progress);
    const ExportPlan plan(snapshot, rows, request, progress);
    clearLeftovers(QFileInfo(request.path).absolutePath());
    std::deque<AtomicFile> files;
    for (std::size_t at = 0; at < plan.files.size(); ++at) {
        const QString& path = plan.counts.files[at].path;
        const QString codebookPath = path + ".codebook.json";
        checkExportPath(*snapshot->index, path);
        if (plan.training) {
            writeTrainingSet(*plan.training, plan.files[at], request, files.emplace_back(path), progress);
            files.emplace_back(codebookPath).write(codebookOfTrainingSet(*snapshot));
            continue;
        }
        writeRecords(snapshot, plan.files[at], request, files.emplace_back(path), progress);
        // The codebook of an earlier export under this name would misread the new one.
        if (!needsNoCodebook(*snapshot, request.format) ||
            (request.format != ExportFormat::Labels && QFileInfo::exists(codebookPath)))
            files.emplace_back(codebookPath).write(codebookOfExport(*snapshot, request.format, request.coder));
    }
    progress.throwIfCanceled();
    for (AtomicFile& file : files)
        file.commit();
    if (request.withCard)
        writeWholeFile(request.path + ".card.md", dataCard(snapshot, request, plan.counts));
    return plan.counts;
}

ExportCounts exportFromReview(const Review& review, const Snapshot& shown, const Rows& rows,
                              const ExportRequest& request, const Progress& progress)
{
    const SnapshotPtr latest = review.snapshot();
    if (!latest->index->sharesRowsWith(*shown.index))
        throw SourceChanged(review.source());
    return exportRecords(latest, rows, request, progress);
}

} // namespace tiebreak

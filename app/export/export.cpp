#include "app/export/export.h"

#include "app/base/atomic_file.h"
#include "app/base/tr.h"
#include "app/export/csv_export.h"
#include "app/export/json_export.h"
#include "app/export/label_file.h"
#include "app/review/review.h"

#include <QFileInfo>

namespace tiebreak {

std::vector<ExportFormatInfo> exportFormats()
{
    return {{ExportFormat::Csv, "csv", "csv", Tr::tr("CSV table"),
             Tr::tr("One row a record, for Excel, R or pandas: named scores, final answers and each rater’s answers.")},
            {ExportFormat::JsonLines, "jsonl", "jsonl", Tr::tr("JSON Lines"),
             Tr::tr("The records as they are in the source, one a line, with their current labels.")},
            {ExportFormat::JsonArray, "json", "json", Tr::tr("JSON"),
             Tr::tr("The records as they are in the source, in one list, with their current labels.")},
            {ExportFormat::Labels, "labels", "json", Tr::tr("Label file"),
             Tr::tr("Only ids and answers, as MétaCan’s pipeline reads them. Incomplete labels are left out.")}};
}

std::optional<ExportFormat> formatOfPath(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const std::vector<ExportFormatInfo> formats = exportFormats();
    const auto found = std::ranges::find(formats, suffix == "ndjson" ? "jsonl" : suffix, &ExportFormatInfo::extension);
    return found == formats.end() ? std::nullopt : std::optional(found->format);
}

ExportCounts countExport(const Snapshot& snapshot, const Rows& rows, const ExportRequest& request)
{
    if (request.format != ExportFormat::Labels)
        return {rows.size()};
    return countLabelFile(snapshot, rows, snapshot.rater(request.rater));
}

void checkExportPath(const QString& source, const QString& path)
{
    const QFileInfo target(path);
    const auto isTarget = [&](const QString& file) { return platform::isSameFile(file, path); };
    if (target.exists() && std::ranges::any_of(listSourceFiles(source), isTarget))
        throw Error(
            Tr::tr("%1 is the source itself, which an export never overwrites. Choose another name.").arg(path));
    const QString realPath = target.exists() ? target.canonicalFilePath() : target.absoluteFilePath();
    if (realPath.endsWith(".tiebreak") || realPath.endsWith(".codebook.json"))
        throw Error(Tr::tr("%1 is the name of a review file or a codebook. Choose another name.").arg(path));
    if (platform::isSameFile(target.absolutePath(), source))
        throw Error(
            Tr::tr("A file in %1 would be read as more records of the source. Choose another folder.").arg(source));
    if (target.isDir())
        throw Error(Tr::tr("%1 is a folder. Give the export a file name.").arg(path));
}

ExportCounts exportRecords(const SnapshotPtr& snapshot, const Rows& rows, const ExportRequest& request,
                           const Progress& progress)
{
    checkExportPath(snapshot->index->source(), request.path);
    const ExportCounts counts = countExport(*snapshot, rows, request);
    AtomicFile file(request.path);
    switch (request.format) {
    case ExportFormat::JsonLines: writeJsonLines(*snapshot, rows, file, progress); break;
    case ExportFormat::JsonArray: writeJsonArray(*snapshot, rows, file, progress); break;
    case ExportFormat::Csv: writeCsv(snapshot, rows, file, progress); break;
    case ExportFormat::Labels: writeLabelFile(*snapshot, rows, snapshot->rater(request.rater), file, progress); break;
    }
    file.commit([&] { progress.throwIfCanceled(); });
    return counts;
}

ExportCounts exportFromReview(Review& review, const Snapshot& shown, const Rows& rows, const ExportRequest& request,
                              const Progress& progress)
{
    ExportCounts counts;
    review.whileReadable([&](const SnapshotPtr& latest) {
        if (!latest->index->sharesRowsWith(*shown.index))
            throw SourceChanged(review.source());
        counts = exportRecords(latest, rows, request, progress);
    });
    return counts;
}

} // namespace tiebreak

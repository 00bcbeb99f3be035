#include "app/export/export.h"

#include "app/base/atomic_file.h"
#include "app/base/tr.h"
#include "app/export/csv_export.h"
#include "app/export/data_card.h"
#include "app/export/json_export.h"
#include "app/export/label_file.h"
#include "app/export/ris_export.h"
#include "app/review/review.h"

#include <QFileInfo>

#include <deque>

namespace tiebreak {
namespace {

using Parts = std::vector<std::pair<QString, Rows>>;

Parts partsOf(const Snapshot& snapshot, const Rows& rows, const ExportRequest& request)
{
    if (!request.split)
        return {{request.path, rows}};
    Parts parts;
    auto dealt = splitRows(snapshot, rows, *request.split);
    for (std::size_t part = 0; part < dealt.size(); ++part) {
        if (request.split->shares[part] > 0)
            parts.emplace_back(pathOfSplit(request.path, part), std::move(dealt[part]));
    }
    return parts;
}

ExportCounts countParts(const Snapshot& snapshot, const Parts& parts, const ExportRequest& request)
{
    ExportCounts total;
    for (const auto& [path, rows] : parts) {
        const ExportCounts counts = request.format == ExportFormat::Labels
                                        ? countLabelFile(snapshot, rows, snapshot.rater(request.rater))
                                        : ExportCounts{rows.size()};
        total.exported += counts.exported;
        total.incomplete += counts.incomplete;
        total.unlabeled += counts.unlabeled;
        total.files.push_back({path, counts.exported});
    }
    return total;
}

} // namespace

std::vector<ExportFormatInfo> exportFormats()
{
    return {{ExportFormat::Csv, "csv", "csv", Tr::tr("CSV table"),
             Tr::tr("One row a record, for Excel, R or pandas: named scores, final answers and each rater’s answers.")},
            {ExportFormat::JsonLines, "jsonl", "jsonl", Tr::tr("JSON Lines"),
             Tr::tr("The records as they are in the source, one a line, with their current labels.")},
            {ExportFormat::JsonArray, "json", "json", Tr::tr("JSON"),
             Tr::tr("The records as they are in the source, in one list, with their current labels.")},
            {ExportFormat::Ris, "ris", "ris", Tr::tr("RIS"),
             Tr::tr("References for Zotero or EndNote, with each final answer as a keyword.")},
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

QString describe(const ExportCounts& counts)
{
    QStringList sentences;
    for (const ExportedFile& file : counts.files)
        sentences << Tr::tr("Exported %Ln record(s) to %1.", nullptr, static_cast<int>(file.count)).arg(file.path);
    if (counts.incomplete > 0)
        sentences << Tr::tr("Left out %Ln incomplete label(s).", nullptr, static_cast<int>(counts.incomplete));
    return sentences.join('\n');
}

ExportCounts countExport(const Snapshot& snapshot, const Rows& rows, const ExportRequest& request)
{
    return countParts(snapshot, partsOf(snapshot, rows, request), request);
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
    const Parts parts = partsOf(*snapshot, rows, request);
    const ExportCounts counts = countParts(*snapshot, parts, request);
    std::deque<AtomicFile> files;
    for (const auto& [path, ofPart] : parts) {
        checkExportPath(snapshot->index->source(), path);
        AtomicFile& file = files.emplace_back(path);
        switch (request.format) {
        case ExportFormat::JsonLines: writeJsonLines(*snapshot, ofPart, file, progress); break;
        case ExportFormat::JsonArray: writeJsonArray(*snapshot, ofPart, file, progress); break;
        case ExportFormat::Csv: writeCsv(snapshot, ofPart, request.columns, file, progress); break;
        case ExportFormat::Ris: writeRis(snapshot, ofPart, file, progress); break;
        case ExportFormat::Labels:
            writeLabelFile(*snapshot, ofPart, snapshot->rater(request.rater), file, progress);
            break;
        }
    }
    progress.throwIfCanceled();
    for (AtomicFile& file : files)
        file.commit();
    if (request.withCard)
        writeWholeFile(request.path + ".card.md", dataCard(snapshot, request, counts.files));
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

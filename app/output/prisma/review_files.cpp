#include "app/output/prisma/review_files.h"

#include "app/base/atomic_file.h"
#include "app/base/text.h"
#include "app/output/export/export.h"
#include "app/output/export/ris_export.h"
#include "app/output/export/table_writers.h"
#include "app/output/messages.h"

#include <QFileInfo>

namespace tiebreak {
namespace {

TableColumns columnsOfExcluded(const Standings& standings)
{
    const Snapshot& snapshot = standings.snapshot();
    const Codebook& codebook = snapshot.codebook();
    TableColumns columns{{"id", [&](Row row) { return snapshot.index->id(row); }}};
    const std::vector<std::pair<std::string, std::string>> fields{{"authors", "authors"},
                                                                  {"year", codebook.yearField},
                                                                  {"title", codebook.titleField},
                                                                  {"venue", "venue"},
                                                                  {"doi", codebook.doiField}};
    for (const auto& [name, path] : fields)
        columns.push_back({name,
                           [&snapshot, field = path](Row row) { return snapshot.index->table().text(field, row); },
                           TableColumn::Kind::AsWritten});
    columns.push_back({"reason", [&](Row row) {
                           const std::optional<QuestionIndex> reason = standings.reasonQuestion();
                           return reason
                                      ? codebook.questions[*reason].describe(standings.workOf(row).reason).toStdString()
                                      : std::string();
                       }});
    columns.push_back(
        {"note", [&](Row row) { return snapshot.labels.at(row).finalForm(codebook).reason.toStdString(); }});
    return columns;
}

} // namespace

FigureType figureTypeOf(const QString& path)
{
    const qsizetype type = QStringList{"svg", "png", "pdf"}.indexOf(QFileInfo(path).suffix().toLower());
    if (type < 0)
        throw UsageError(msg::needsExtension(path, QString(".svg, .png, .pdf")));
    return static_cast<FigureType>(type);
}

Count exportIncluded(const SnapshotPtr& snapshot, const QString& path, const Progress& progress)
{
    if (formatOfPath(path) != ExportFormat::Ris)
        throw UsageError(msg::needsExtension(path, QString(".ris")));
    checkExportPath(*snapshot->index, path);
    const Standings standings(snapshot);
    Rows rows = standings.leadsWhere([](Standing standing) { return standing == Standing::Included; });
    std::ranges::stable_sort(rows, {}, [&](Row row) { return standings.firstReportOf(row); });
    AtomicFile file(path);
    writeRis(withoutAbstracts(*snapshot), rows, file, progress);
    file.commit();
    return rows.size();
}

Count exportExcluded(const SnapshotPtr& snapshot, const QString& path, const Progress& progress)
{
    const std::optional<ExportFormat> format = formatOfPath(path);
    if (format != ExportFormat::Csv && format != ExportFormat::Excel)
        throw UsageError(msg::needsExtension(path, QString(".csv, .xlsx")));
    checkExportPath(*snapshot->index, path);
    const Standings standings(snapshot);
    Rows rows = standings.leadsWhere([](Standing standing) { return standing == Standing::Excluded; });
    std::ranges::stable_sort(rows, {}, [&](Row row) { return folded(snapshot->index->table().view("authors", row)); });
    AtomicFile file(path);
    if (format == ExportFormat::Csv)
        writeCsv(columnsOfExcluded(standings), rows, file, progress);
    else
        writeWorkbook(columnsOfExcluded(standings), rows, file, progress);
    file.commit();
    return rows.size();
}

} // namespace tiebreak

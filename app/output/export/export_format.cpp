#include "app/output/export/export_format.h"

#include "app/base/tr.h"

#include <QFileInfo>

#include <algorithm>

namespace tiebreak {

bool canHoldTrainingSet(ExportFormat format)
{
    return format != ExportFormat::Ris && format != ExportFormat::Labels;
}

bool isTable(ExportFormat format)
{
    return format == ExportFormat::Csv || format == ExportFormat::FrenchCsv || format == ExportFormat::Excel ||
           format == ExportFormat::Parquet;
}

std::vector<ExportFormatInfo> exportFormats()
{
    return {{ExportFormat::Csv, "csv", "csv", Tr::tr("CSV table"),
             Tr::tr("One row a record, for Excel, R or pandas: named scores, final answers and each rater’s answers.")},
            {ExportFormat::FrenchCsv, "csv-fr", "csv", Tr::tr("CSV table for a French Excel"),
             Tr::tr("The same table, with semicolons between the cells and a decimal comma.")},
            {ExportFormat::Excel, "xlsx", "xlsx", Tr::tr("Excel workbook"),
             Tr::tr("The same table as CSV, in a sheet that opens alike in every language.")},
            {ExportFormat::Parquet, "parquet", "parquet", Tr::tr("Parquet"),
             Tr::tr("The same table as CSV, typed and compressed, for R, pandas or DuckDB.")},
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

} // namespace tiebreak

#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace tiebreak {

enum class ExportFormat : std::uint8_t { JsonLines, JsonArray, Csv, FrenchCsv, Excel, Parquet, Ris, Labels };

bool isTable(ExportFormat format);
bool canHoldTrainingSet(ExportFormat format);

struct ExportFormatInfo {
    ExportFormat format;
    /// The format's name for `--format`.
    QString key;
    QString extension;
    QString label;
    QString help;
};

std::vector<ExportFormatInfo> exportFormats();
std::optional<ExportFormat> formatOfPath(const QString& path);

} // namespace tiebreak

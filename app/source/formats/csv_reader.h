#pragma once

#include "app/source/formats/lines.h"

namespace tiebreak {

struct CsvLayout {
    char delimiter = ',';
    /// Before the header: a title, blank lines or Excel's "sep=".
    std::size_t leadingLines = 0;
};

/// Nothing if the first lines do not look like a table. Only a file that is named as one may have a single column.
std::optional<CsvLayout> findCsvLayout(LineReader& lines, bool isNamedAsTable);
/// Throws Error past the limit on fields.
void convertCsv(LineReader& lines, CsvLayout layout, LineWriter& output);

} // namespace tiebreak

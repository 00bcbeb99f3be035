#pragma once

#include "app/source/formats/lines.h"

namespace tiebreak {

struct CsvLayout {
    char delimiter = ',';
    /// The number of lines before the header, such as a title, blank lines or Excel's "sep=".
    std::size_t leadingLines = 0;
};

/// Returns no layout if the first lines do not look like a table. A single column is accepted only if the file's name
/// says that it is a table.
std::optional<CsvLayout> findCsvLayout(LineReader& lines, bool isNamedAsTable);
/// Throws Error if the table has more than mostFields columns.
void convertCsv(LineReader& lines, CsvLayout layout, LineWriter& output);

} // namespace tiebreak

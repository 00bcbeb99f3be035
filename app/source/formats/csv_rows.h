#pragma once

#include "app/source/formats/lines.h"

#include <vector>

namespace tiebreak {

struct CsvRow {
    std::vector<std::string> cells;
    std::size_t lineCount = 1;
    /// A quotation mark stood where the format allows none, and was kept as text.
    bool hasStrayQuote = false;

    std::size_t filledCount() const;
    /// A title above the header fills few cells. pandas leaves the heading of its index empty.
    bool mayBeHeaderOf(std::size_t width) const;
};

/// Splits the line at every delimiter, and takes quotation marks as text.
CsvRow withoutQuoting(std::string_view line, char delimiter);
/// Reads the row that begins `ahead` lines after the current one, which must exist. A quoted cell may span several
/// lines, but an unclosed quote never swallows the rows after it. `expectedCells` is 0 if it is unknown.
CsvRow peekCsvRow(LineReader& lines, std::size_t ahead, char delimiter, std::size_t expectedCells);

} // namespace tiebreak

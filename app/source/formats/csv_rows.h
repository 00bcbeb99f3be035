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
};

/// The row that begins so many lines ahead, which must exist. A quoted cell may run over several lines, but a quote
/// that was only left open never swallows the rows after it. `expectedCells` is 0 where it is unknown.
CsvRow peekCsvRow(LineReader& lines, std::size_t ahead, char delimiter, std::size_t expectedCells);

} // namespace tiebreak

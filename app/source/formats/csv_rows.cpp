#include "app/source/formats/csv_rows.h"

#include "app/base/text.h"

namespace tiebreak {
namespace {

constexpr std::size_t mostLinesInRow = 2000;

class RowParser {
public:
    explicit RowParser(char delimiter) : delimiter_(delimiter) {}

    bool isInQuotes() const { return isInQuotes_; }
    CsvRow& row() { return row_; }

    void addLine(std::string_view line)
    {
        if (isInQuotes_)
            row_.cells.back() += '\n';
        for (std::size_t at = 0; at < line.size() && row_.cells.size() <= mostFields; ++at) {
            std::string& cell = row_.cells.back();
            if (isInQuotes_ && line[at] == '"') {
                at += readQuote(line.substr(at + 1));
            } else if (isInQuotes_ || (line[at] != delimiter_ && line[at] != '"')) {
                cell += line[at];
            } else if (line[at] == delimiter_) {
                row_.cells.emplace_back();
            } else {
                isInQuotes_ = trimmed(cell).empty();
                cell = isInQuotes_ ? std::string() : std::move(cell) + '"';
            }
        }
    }

private:
    /// Returns how many bytes of `rest` it consumed.
    std::size_t readQuote(std::string_view rest)
    {
        const std::size_t next = std::min(rest.find_first_not_of(' '), rest.size());
        if (next == rest.size() || rest[next] == delimiter_) {
            isInQuotes_ = false;
            return next;
        }
        row_.cells.back() += '"';
        // After a stray quote, two quotes at the end of a cell are not an escaped quote: the first one pairs with the
        // stray one.
        const bool isDoubled =
            rest.front() == '"' && !(row_.hasStrayQuote && (rest.size() == 1 || rest[1] == delimiter_));
        row_.hasStrayQuote = row_.hasStrayQuote || !isDoubled;
        return isDoubled ? 1 : 0;
    }

    char delimiter_;
    CsvRow row_{{""}};
    bool isInQuotes_ = false;
};

} // namespace

CsvRow withoutQuoting(std::string_view line, char delimiter)
{
    CsvRow row{{""}, 1, true};
    for (std::size_t at = 0; at < line.size() && row.cells.size() <= mostFields; ++at) {
        if (line[at] == delimiter)
            row.cells.emplace_back();
        else
            row.cells.back() += line[at];
    }
    return row;
}

std::size_t CsvRow::filledCount() const
{
    return std::ranges::count_if(cells, [](const std::string& cell) { return !trimmed(cell).empty(); });
}

bool CsvRow::mayBeHeaderOf(std::size_t width) const
{
    const bool lacksOnlyFirst = cells.size() == width && cells.front().empty() && filledCount() + 1 == width;
    return filledCount() > std::max<std::size_t>(1, width / 2) || (lacksOnlyFirst && width > 1);
}

CsvRow peekCsvRow(LineReader& lines, std::size_t ahead, char delimiter, std::size_t expectedCells)
{
    RowParser parser(delimiter);
    CsvRow& row = parser.row();
    parser.addLine(*lines.peek(ahead));
    if (!parser.isInQuotes())
        return std::move(row);
    CsvRow firstLine = row;
    firstLine.hasStrayQuote = true;
    for (std::size_t size = 0;
         parser.isInQuotes() && !row.hasStrayQuote && row.lineCount < mostLinesInRow && size < largestRecord;
         ++row.lineCount) {
        const std::string* line = lines.peek(ahead + row.lineCount);
        if (!line)
            break;
        size += line->size();
        parser.addLine(*line);
    }
    if (!parser.isInQuotes() && !row.hasStrayQuote && (expectedCells == 0 || row.cells.size() == expectedCells))
        return std::move(row);
    CsvRow literal = withoutQuoting(*lines.peek(ahead), delimiter);
    if (firstLine.cells.size() == expectedCells)
        return firstLine;
    if (literal.cells.size() == expectedCells)
        return literal;
    return !parser.isInQuotes() && !row.hasStrayQuote ? std::move(row) : firstLine;
}

} // namespace tiebreak

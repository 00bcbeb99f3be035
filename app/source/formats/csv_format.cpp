#include "app/base/text.h"
#include "app/source/formats/csv_rows.h"
#include "app/source/formats/format.h"
#include "app/source/formats/messages.h"
#include "app/source/formats/table_records.h"

#include <QRegularExpression>

#include <map>

namespace tiebreak {
namespace {

constexpr std::size_t sampledRows = 40;

struct CsvLayout {
    char delimiter = ',';
    /// The number of lines before the header, such as a title, blank lines or Excel's "sep=".
    std::size_t leadingLines = 0;
};

struct Fit {
    CsvLayout layout;
    std::size_t regularRows = 0;
    std::size_t width = 0;
};

Fit fitOf(const Input& input, std::size_t start, char delimiter)
{
    LineReader& lines = input.lines;
    std::vector<std::pair<std::size_t, CsvRow>> rows;
    std::map<std::size_t, std::size_t> rowsByWidth;
    for (std::size_t ahead = start; rows.size() < sampledRows && ahead < 100 * sampledRows && lines.peek(ahead);) {
        CsvRow row = peekCsvRow(lines, ahead, delimiter, 0);
        const std::size_t first = std::exchange(ahead, ahead + row.lineCount);
        if (row.filledCount() > 0 && !row.cells.front().starts_with("# ")) {
            // Web of Science ends each row in a tab, but not its header.
            if (delimiter == '\t' && !rows.empty() && !input.reading.isFirstVersion() && row.cells.back().empty() &&
                row.cells.size() == rows.front().second.cells.size() + 1)
                row.cells.pop_back();
            rowsByWidth[row.cells.size()] += row.cells.size() > 1 ? 1 : 0;
            rows.emplace_back(first, std::move(row));
        }
    }
    if (rows.empty())
        return {};
    Fit fit{{delimiter, rows.front().first}};
    for (const auto& [width, count] : rowsByWidth) {
        if (count > fit.regularRows || (count == fit.regularRows && width == rows.front().second.cells.size()))
            fit = {fit.layout, count, width};
    }
    auto header = std::ranges::find_if(rows, [&](const auto& row) {
        return row.second.mayBeHeaderOf(fit.width) && (row.second.filledCount() > 1 || !input.reading.isFirstVersion());
    });
    // A blank line under it distinguishes a title with a comma from a short header.
    if (header != rows.end() && header + 1 != rows.end() && header->second.cells.size() < fit.width &&
        header[1].first > header->first + header->second.lineCount)
        ++header;
    if (header != rows.end())
        fit.layout.leadingLines = header->first;
    else if (fit.width > 2)
        fit.regularRows = 0;
    return fit;
}

/// Returns no layout if the first lines do not look like a table. A single column is accepted only if the file's name
/// says that it is a table.
std::optional<CsvLayout> findCsvLayout(const Input& input)
{
    static const QRegularExpression tableName(R"(\.(csv|tsv|tab)(\.\w+)?$)", QRegularExpression::CaseInsensitiveOption);
    const bool isNamedAsTable = input.file.fileName().contains(tableName);
    const std::string first = input.lines.peek() ? replaced(*input.lines.peek(), "\"", "") : std::string();
    const bool namesDelimiter = first.size() > 4 && toQString(first).startsWith("sep=", Qt::CaseInsensitive);
    if (!input.reading.delimiter.isEmpty())
        return fitOf(input, namesDelimiter ? 1 : 0, input.reading.delimiter.front().toLatin1()).layout;
    if (namesDelimiter) {
        if (!isAscii(first.substr(4, 1)))
            throw Error(msg::unsupportedDelimiter());
        return fitOf(input, 1, first[4]).layout;
    }
    Fit best;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        const Fit fit = fitOf(input, 0, delimiter);
        // The header decides a tie: decimal commas can make the rows under it just as regular.
        if (std::tuple(fit.regularRows, best.layout.leadingLines, fit.width) >
            std::tuple(best.regularRows, fit.layout.leadingLines, best.width))
            best = fit;
    }
    const bool isOneNamedColumn = isNamedAsTable && caseFolded(trimmed(first)) == "title" && best.regularRows < 3;
    if (best.regularRows == 0 || isOneNamedColumn)
        return isNamedAsTable && !first.empty() ? std::optional(CsvLayout{'\t'}) : std::nullopt;
    return best.regularRows > 1 || isNamedAsTable ? std::optional(best.layout) : std::nullopt;
}

/// Databases write tab-separated files without quoting, so a quotation mark there is usually just text.
CsvRow nextRow(const Input& input, char delimiter, std::size_t width)
{
    CsvRow row = peekCsvRow(input.lines, 0, delimiter, width);
    if (delimiter != '\t' || input.reading.isFirstVersion() || (!row.hasStrayQuote && row.cells.size() == width))
        return row;
    CsvRow literal = withoutQuoting(*input.lines.peek(), delimiter);
    literal.hasStrayQuote = false;
    const bool endsInDelimiter = literal.cells.size() == width + 1 && literal.cells.back().empty();
    const bool isSound = !row.hasStrayQuote && row.lineCount == 1 && row.cells.size() == literal.cells.size();
    return !isSound && (literal.cells.size() == width || endsInDelimiter) ? literal : row;
}

std::vector<Message> problemsOf(const CsvRow& row, const CsvRow& header)
{
    std::vector<Message> problems;
    if (row.hasStrayQuote)
        problems.push_back(msg::strayQuote());
    const bool hasMore = row.cells.size() > header.cells.size() &&
                         CsvRow{{row.cells.begin() + std::ssize(header.cells), row.cells.end()}}.filledCount() > 0;
    if (hasMore || row.cells.size() < header.filledCount())
        problems.push_back(msg::wrongCellCount(row.cells.size(), header.cells.size()));
    return problems;
}

class Csv : public Format {
public:
    const char* name() const override { return "CSV"; }

    bool recognizes(Input& input) const override
    {
        return !trimmed(withoutByteOrderMark(input.head)).starts_with('<') && findCsvLayout(input);
    }

    void read(Input& input, RecordSink& sink) const override
    {
        LineReader& lines = input.lines;
        const CsvLayout layout = findCsvLayout(input).value();
        input.facts.delimiter = QChar::fromLatin1(layout.delimiter);
        input.facts.isTable = true;
        lines.skip(layout.leadingLines);
        if (!lines.peek())
            return;
        const CsvRow header = peekCsvRow(lines, 0, layout.delimiter, 0);
        TableRecords records(header.cells, layout.delimiter, input.reading, sink);
        const std::uint64_t headerLine = lines.number();
        for (lines.skip(header.lineCount); lines.skipEmptyLines(), lines.peek();) {
            CsvRow row = nextRow(input, layout.delimiter, header.cells.size());
            const std::uint64_t line = lines.number();
            lines.skip(row.lineCount);
            // A table that was copied from a chat ends in the fence of its code block.
            const bool isFence = !input.reading.isFirstVersion() && row.cells == std::vector<std::string>{"```"};
            if (row.cells.front().starts_with("# TRUNCATED")) {
                records.add(line, {}, {msg::truncatedDownload()});
            } else if (row.filledCount() > 0 && row.cells != header.cells && !isFence) {
                std::vector<Message> problems = problemsOf(row, header);
                records.add(line, std::move(row.cells), std::move(problems));
            }
        }
        records.finish(headerLine);
    }
};

} // namespace

const Format& csvFormat()
{
    static const Csv format;
    return format;
}

} // namespace tiebreak

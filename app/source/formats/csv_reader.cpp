#include "app/source/formats/csv_reader.h"

#include "app/base/error.h"
#include "app/base/json/json_writer.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/source/formats/csv_rows.h"
#include "app/source/messages.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace tiebreak {
namespace {

constexpr std::size_t sampledRows = 40;

struct Fit {
    CsvLayout layout;
    std::size_t regularRows = 0;
    std::size_t width = 0;
};

Fit fitOf(LineReader& lines, std::size_t start, char delimiter)
{
    std::vector<std::pair<std::size_t, CsvRow>> rows;
    std::map<std::size_t, std::size_t> rowsByWidth;
    for (std::size_t ahead = start; rows.size() < sampledRows && ahead < 100 * sampledRows && lines.peek(ahead);) {
        CsvRow row = peekCsvRow(lines, ahead, delimiter, 0);
        const std::size_t first = std::exchange(ahead, ahead + row.lineCount);
        if (row.filledCount() > 0 && !row.cells.front().starts_with("# ")) {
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
    // A title above the header fills few cells, however many delimiters a spreadsheet gave it.
    auto header = std::ranges::find_if(
        rows, [&](const auto& row) { return row.second.filledCount() > std::max<std::size_t>(1, fit.width / 2); });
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

struct Heading {
    std::string key;
    bool isText = false;
};

std::vector<Heading> headingsOf(const CsvRow& header)
{
    static const std::set<std::string, std::less<>> textKeys{"id", "title", "abstract", "doi", "keywords"};
    static const std::set<std::string, std::less<>> otherKeys{"year", "lang", "type", "venue", "direct_labels"};
    std::vector<Heading> headings;
    std::set<std::string> taken;
    for (const std::string& cell : header.cells) {
        std::string name = toQString(cell).simplified().toStdString();
        const std::string lower = caseFolded(name);
        if (textKeys.contains(lower) || otherKeys.contains(lower))
            name = lower;
        if (name.empty() || name == "labels_json")
            name = name.empty() ? "column_" + std::to_string(headings.size() + 1) : "labels";
        std::string key = name;
        for (int number = 2; !taken.insert(key).second; ++number)
            key = name + '_' + std::to_string(number);
        headings.push_back({key, textKeys.contains(key) || lower.ends_with("_id")});
    }
    return headings;
}

/// Returns the cell as a JSON number, if it is a number and converting it loses nothing.
std::optional<std::string> numberOf(std::string_view cell, char delimiter)
{
    constexpr std::size_t longestExact = 15;
    std::string text(cell.substr(0, 40));
    if (const std::size_t comma = text.find(','); comma != notFound) {
        const bool mayBeThousands = text.size() - comma == 4 && !text.starts_with("0,") && delimiter != ';';
        text[comma] = mayBeThousands ? ',' : '.';
    }
    const std::optional<double> number = text.size() == cell.size() ? parseNumber(text) : std::nullopt;
    const bool isPadded = text.size() > 1 && text[0] == '0' && std::isdigit(static_cast<unsigned char>(text[1])) != 0;
    if (!number || isPadded || (text.size() > longestExact && text.find('.') == notFound))
        return std::nullopt;
    return formatNumber(*number);
}

/// Writes the cell as a list if it holds a JSON array or a PostgreSQL array.
bool writeList(JsonWriter& json, std::string_view cell)
{
    if (cell.starts_with('[') && cell.ends_with(']') && parseJson(cell).is_array()) {
        json.raw(withoutLineBreaks(cell));
        return true;
    }
    const std::string_view inside = cell.size() >= 2 ? cell.substr(1, cell.size() - 2) : cell;
    if (!cell.starts_with('{') || !cell.ends_with('}') || inside.find_first_of("{}\": ") != notFound)
        return false;
    json.open('[');
    for (std::size_t begin = 0, end = 0; begin < inside.size(); begin = end + 1) {
        end = std::min(inside.find(',', begin), inside.size());
        const std::string_view item = inside.substr(begin, end - begin);
        if (const auto number = numberOf(item, ','))
            json.raw(*number);
        else
            json.textOrNull(item == "NULL" ? "" : item);
    }
    json.close(']');
    return true;
}

void writeCell(JsonWriter& json, std::string_view cell, bool isText, char delimiter)
{
    const std::optional<bool> flag = cell.size() == 4 || cell.size() == 5 ? parseBoolean(cell) : std::nullopt;
    if (cell.empty() ||
        (!isText && (cell == "NA" || cell == "NaN" || cell == "nan" || cell == "NULL" || cell == "#N/A")))
        json.null();
    else if (const auto number = isText ? std::nullopt : numberOf(cell, delimiter))
        json.raw(*number);
    else if (flag && !isText)
        json.boolean(*flag);
    else if (isText || !writeList(json, cell))
        json.text(cell);
}

std::string recordOf(const CsvRow& row, const std::vector<Heading>& headings, char delimiter)
{
    std::string record;
    JsonWriter json(record);
    json.open('{');
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
        const std::string_view cell = trimmed(row.cells[at]);
        const Heading heading = at < headings.size() ? headings[at] : Heading{"column_" + std::to_string(at + 1)};
        if (!cell.empty() || !heading.key.starts_with("column_"))
            writeCell(json.key(heading.key), cell, heading.isText, delimiter);
    }
    json.close('}');
    return record;
}

} // namespace

std::optional<CsvLayout> findCsvLayout(LineReader& lines, bool isNamedAsTable)
{
    const std::string first = lines.peek() ? replaced(*lines.peek(), "\"", "") : std::string();
    if (first.size() > 4 && toQString(first).startsWith("sep=", Qt::CaseInsensitive)) {
        if (!isAscii(first.substr(4, 1)))
            throw Error(msg::unsupportedDelimiter());
        return fitOf(lines, 1, first[4]).layout;
    }
    Fit best;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        const Fit fit = fitOf(lines, 0, delimiter);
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

void convertCsv(LineReader& lines, CsvLayout layout, LineWriter& output)
{
    lines.skip(layout.leadingLines);
    if (!lines.peek())
        return;
    const CsvRow header = peekCsvRow(lines, 0, layout.delimiter, 0);
    if (header.cells.size() > mostFields)
        throw Error(msg::tooManyColumns(mostFields));
    const std::vector<Heading> headings = headingsOf(header);
    const std::uint64_t headerLine = lines.number();
    bool hasRecords = false;
    for (lines.skip(header.lineCount); lines.peek();) {
        const CsvRow row = peekCsvRow(lines, 0, layout.delimiter, headings.size());
        const std::uint64_t line = lines.number();
        lines.skip(row.lineCount);
        if (row.cells.front().starts_with("# TRUNCATED")) {
            output.problem(line, msg::truncatedDownload());
            continue;
        }
        if (row.filledCount() == 0 || row.cells == header.cells)
            continue;
        if (row.hasStrayQuote)
            output.problem(line, msg::strayQuote());
        const bool hasMore = row.cells.size() > headings.size() &&
                             CsvRow{{row.cells.begin() + std::ssize(headings), row.cells.end()}}.filledCount() > 0;
        if (hasMore || row.cells.size() < header.filledCount())
            output.problem(line, msg::wrongCellCount(row.cells.size(), headings.size()));
        output.record(line, recordOf(row, headings, layout.delimiter));
        hasRecords = true;
    }
    if (!hasRecords)
        output.problem(headerLine, msg::tableWithoutRows(), true);
}

} // namespace tiebreak

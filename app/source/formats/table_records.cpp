#include "app/source/formats/table_records.h"

#include "app/base/csv_text.h"
#include "app/base/json/json_writer.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/source/formats/messages.h"
#include "app/source/formats/names.h"

#include <nlohmann/json.hpp>

#include <set>

namespace tiebreak {
namespace {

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

/// Like numberOf(), but it keeps the digits as they are written wherever JSON allows them.
std::optional<std::string> writtenNumberOf(std::string_view cell, bool hasDecimalComma, char delimiter)
{
    // A cell such as 2310009E13 is a code: no program writes that many digits before an exponent.
    const std::size_t exponent = cell.find_first_of("eE");
    const bool isCode = exponent != notFound && exponent > 2 && cell.find_first_of(".,") == notFound;
    const std::optional<std::string> number = isCode ? std::nullopt : numberOf(cell, delimiter);
    if (!number || (cell.find(',') != notFound && !hasDecimalComma))
        return std::nullopt;
    const std::string text = replaced(std::string(cell), ",", ".");
    return text == *number || Json::accept(text) ? text : *number;
}

std::optional<bool> booleanOf(std::string_view cell)
{
    return cell.size() == 4 || cell.size() == 5 ? parseBoolean(cell) : std::nullopt;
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

/// Whether a heading names a rater's note, which is never read as a number or a list.
bool namesText(const std::string& lowerCase)
{
    return lowerCase == "reason" || lowerCase.ends_with(".reason");
}

} // namespace

bool isMissingWord(std::string_view cell)
{
    return cell == "NA" || cell == "NaN" || cell == "nan" || cell == "NULL" || cell == "#N/A";
}

std::string keyOfHeading(std::string_view heading)
{
    static const std::set<std::string, std::less<>> usualKeys{"id",   "title", "abstract", "doi",   "keywords",
                                                              "year", "lang",  "type",     "venue", "direct_labels"};
    const std::string name = toQString(heading).simplified().toStdString();
    const std::string lower = caseFolded(name);
    return usualKeys.contains(lower) ? lower : name;
}

TableRecords::TableRecords(const std::vector<std::string>& header, char delimiter, const Reading& reading,
                           RecordSink& sink)
    : delimiter_(delimiter), isFirstVersion_(reading.isFirstVersion()), sink_(sink), areTypesKnown_(isFirstVersion_)
{
    static const std::set<std::string, std::less<>> textKeys{"id", "title", "abstract", "doi", "keywords"};
    if (header.size() > mostFields)
        throw Error(msg::tooManyColumns(mostFields));
    // Web of Science keeps keywords under ID.
    const bool hasOtherId = !isFirstVersion_ && member(exportWith(header), "fields").contains("id");
    std::set<std::string> taken;
    for (const std::string& cell : header) {
        const std::string lower = caseFolded(toQString(cell).simplified().toStdString());
        std::string name = hasOtherId && lower == "id" ? std::string(trimmed(cell)) : keyOfHeading(cell);
        if (name.empty() || name == "labels_json")
            name = name.empty() ? "column_" + std::to_string(columns_.size() + 1) : "labels";
        std::string key = name;
        for (int number = 2; !taken.insert(key).second; ++number)
            key = name + '_' + std::to_string(number);
        const bool isText = textKeys.contains(key) || lower.ends_with("_id") || (!isFirstVersion_ && namesText(lower));
        columns_.push_back({key, isText ? Type::Text : Type::ByCell});
    }
}

void TableRecords::add(std::uint64_t line, std::vector<std::string> cells, std::vector<Message> problems)
{
    constexpr std::size_t mostHeld = 1000;
    for (const std::string& cell : cells)
        heldBytes_ += sizeof(std::string) + cell.size();
    held_.push_back({line, std::move(cells), std::move(problems)});
    if (areTypesKnown_ || held_.size() == mostHeld || heldBytes_ > largestRecord)
        writeHeld();
}

void TableRecords::finish(std::uint64_t headerLine)
{
    writeHeld();
    if (!hasRecords_)
        sink_.loss(headerLine, msg::tableWithoutRows());
}

TableRecords::Type TableRecords::typeOf(std::size_t column) const
{
    std::vector<std::string_view> cells;
    for (const HeldRow& row : held_) {
        const std::string_view cell = column < row.cells.size() ? trimmed(row.cells[column]) : std::string_view();
        if (!cell.empty() && !isMissingWord(cell))
            cells.push_back(cell);
    }
    // Where commas separate the cells, "1,2" is more likely a list than a number.
    const bool hasDecimalComma =
        delimiter_ != ',' || std::ranges::any_of(cells, [](std::string_view cell) { return cell.starts_with("0,"); });
    const auto mostAre = [&](auto test) { return 2 * std::ranges::count_if(cells, test) > std::ssize(cells); };
    if (mostAre([&](std::string_view cell) { return writtenNumberOf(cell, hasDecimalComma, delimiter_).has_value(); }))
        return hasDecimalComma ? Type::NumberWithComma : Type::Number;
    return mostAre([](std::string_view cell) { return booleanOf(cell).has_value(); }) ? Type::Boolean
                                                                                      : Type::TextOrList;
}

void TableRecords::writeHeld()
{
    for (std::size_t at = 0; !areTypesKnown_ && at < columns_.size(); ++at) {
        if (columns_[at].type == Type::ByCell)
            columns_[at].type = typeOf(at);
    }
    areTypesKnown_ = true;
    for (const HeldRow& row : held_) {
        for (const Message& problem : row.problems)
            sink_.problem(row.line, problem);
        if (!row.cells.empty())
            sink_.record(row.line, recordOf(row.cells));
        hasRecords_ = hasRecords_ || !row.cells.empty();
    }
    held_.clear();
}

std::string TableRecords::recordOf(const std::vector<std::string>& cells) const
{
    std::string record;
    JsonWriter json(record);
    json.open('{');
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const std::string_view cell = trimmed(cells[at]);
        const auto [key, type] = at < columns_.size() ? columns_[at] : Column{"column_" + std::to_string(at + 1)};
        if (cell.empty() && key.starts_with("column_"))
            continue;
        json.key(key);
        const bool isText = type == Type::Text || type == Type::TextOrList;
        std::optional<std::string> number = type == Type::ByCell ? numberOf(cell, delimiter_) : std::nullopt;
        if (type == Type::Number || type == Type::NumberWithComma)
            number = writtenNumberOf(cell, type == Type::NumberWithComma, delimiter_);
        const std::optional<bool> flag = type == Type::Boolean || type == Type::ByCell ? booleanOf(cell) : std::nullopt;
        if (cell.empty() || (!isText && isMissingWord(cell)))
            json.null();
        else if (number)
            json.raw(*number);
        else if (flag)
            json.boolean(*flag);
        else if (type == Type::Text || !writeList(json, cell))
            json.text(isFirstVersion_ || !cell.starts_with('\'') ? cell : withoutFormulaGuard(std::string(cell)));
    }
    json.close('}');
    return record;
}

} // namespace tiebreak

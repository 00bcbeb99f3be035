#include "app/review/merge/plain_table.h"

#include "app/base/parallel.h"
#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/review/merge/table_messages.h"
#include "app/source/dialects/dialect.h"
#include "app/source/index/indexer.h"

namespace tiebreak {
namespace {

/// Whether a heading is already spelled as a key, as nearly all are.
bool isKey(std::string_view heading)
{
    return std::ranges::all_of(
        heading, [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '.'; });
}

/// Adds the record's columns to `columns`.
Json cellsOf(Json record, PlainTable::Columns& columns)
{
    if (record.contains("ris") && record.contains(annotatedKey))
        record.update(Json(record[annotatedKey]));
    const auto items = record.items();
    if (record.is_object() &&
        std::all_of(items.begin(), items.end(), [](const auto& item) { return isKey(item.key()); })) {
        for (const auto& item : items)
            columns.try_emplace(item.key(), item.key());
        return record;
    }
    Json cells = Json::object();
    for (const auto& item : items) {
        const std::string column = caseFolded(trimmed(item.key()));
        columns.try_emplace(column, trimmed(item.key()));
        if (const std::string key = headingAsKey(column); key != column && !cells.contains(key)) {
            columns.try_emplace(key, trimmed(item.key()));
            cells[key] = item.value();
        }
        // An export can have a model "Codex" beside the teacher "codex", and their cells must stay apart.
        cells[record.contains(column) ? std::string(trimmed(item.key())) : column] = std::move(item.value());
    }
    return cells;
}

} // namespace

std::string headingAsKey(std::string_view heading)
{
    std::string key = caseFolded(trimmed(heading));
    std::ranges::replace_if(key, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return key;
}

const Json& PlainRow::cell(std::string_view column) const
{
    return isKey(column) || cells.contains(column) ? member(cells, column) : member(cells, caseFolded(column));
}

std::string PlainRow::text(std::string_view column) const
{
    return std::string(trimmed(scalarText(cell(column))));
}

bool PlainTable::has(std::string_view column) const
{
    return columns.contains(caseFolded(column));
}

PlainTable readPlainTable(const QString& path, std::size_t mostRows, const Progress& progress)
{
    // Any codebook without teachers will do, because only the positions of the rows are needed.
    const IndexPtr index = buildIndex({.source = resolveSource(path),
                                       .reading = {.keepsColumnsOfLabels = true},
                                       .codebook = builtInCodebook("screening"),
                                       .isForIdsOnly = true},
                                      progress);
    if (index->rowCount() > mostRows)
        throw Error(msg::tooManyRows(path, mostRows));

    PlainTable table;
    std::ranges::copy_if(index->problems(), std::back_inserter(table.skipped), &Problem::skipped);
    table.rows.resize(index->rowCount());
    const auto readRows = [&](std::size_t begin, std::size_t end) {
        progress.step(begin, index->rowCount());
        PlainTable::Columns columns;
        RecordReader reader(*index);
        for (auto row = static_cast<Row>(begin); row < end; ++row) {
            const Location location = index->locate(row);
            table.rows[row] = {index->files()[location.file].path, location.line,
                               cellsOf(parseJson(reader.read(row)), columns)};
        }
        return columns;
    };
    for (PlainTable::Columns& columns : mapRanges(table.rows.size(), readRows))
        table.columns.merge(columns);
    return table;
}

} // namespace tiebreak

#include "app/review/merge/plain_table.h"

#include "app/base/csv_text.h"
#include "app/base/text.h"
#include "app/codebook/codebook_reader.h"
#include "app/review/merge/table_messages.h"
#include "app/source/index/indexer.h"

namespace tiebreak {

std::string headingAsKey(std::string_view heading)
{
    std::string key = caseFolded(trimmed(heading));
    std::ranges::replace_if(key, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return key;
}

const Json& PlainRow::cell(std::string_view column) const
{
    return member(cells, caseFolded(column));
}

std::string PlainRow::text(std::string_view column) const
{
    return withoutFormulaGuard(std::string(trimmed(scalarText(cell(column)))));
}

bool PlainTable::has(std::string_view column) const
{
    return columns.contains(caseFolded(column));
}

PlainTable readPlainTable(const QString& path, std::size_t mostRows, const Progress& progress)
{
    // Any codebook without teachers will do, because only the positions of the rows are needed.
    const IndexPtr index = buildIndex(resolveSource(path), builtInCodebook("screening"), nullptr, progress);
    if (index->rowCount() > mostRows)
        throw Error(msg::tooManyRows(path, mostRows));

    PlainTable table;
    std::ranges::copy_if(index->problems(), std::back_inserter(table.skipped), &Problem::skipped);
    RecordReader reader(*index);
    for (Row row = 0; row < index->rowCount(); ++row) {
        progress.step(row, index->rowCount());
        const Location location = index->locate(row);
        PlainRow& plain =
            table.rows.emplace_back(PlainRow{index->files()[location.file].path, location.line, Json::object()});
        Json record = parseJson(reader.read(row));
        for (const auto& item : record.items()) {
            const std::string column = caseFolded(trimmed(item.key()));
            table.columns.try_emplace(column, trimmed(item.key()));
            if (const std::string key = headingAsKey(column); key != column && !plain.cells.contains(key)) {
                table.columns.try_emplace(key, trimmed(item.key()));
                plain.cells[key] = item.value();
            }
            plain.cells[column] = std::move(item.value());
        }
    }
    return table;
}

} // namespace tiebreak

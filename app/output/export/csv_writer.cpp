#include "app/base/csv_text.h"
#include "app/base/text.h"
#include "app/output/export/table_writers.h"

namespace tiebreak {

void writeCsv(const TableColumns& columns, const Rows& rows, AtomicFile& file, const Progress& progress, CsvStyle style)
{
    const char delimiter = style == CsvStyle::French ? ';' : ',';
    std::vector<std::string> cells(columns.size());
    std::ranges::transform(columns, cells.begin(), &TableColumn::name);
    if (style != CsvStyle::ForPrograms)
        file.write(byteOrderMark);
    file.write(csvLine(cells, delimiter));
    for (std::size_t at = 0; at < rows.size(); ++at) {
        progress.step(at, rows.size());
        std::ranges::transform(columns, cells.begin(), [&](const TableColumn& column) {
            std::string cell = column.cell(rows[at]);
            if (style == CsvStyle::French && column.kind != TableColumn::Kind::Text && parseNumber(cell))
                std::ranges::replace(cell, '.', ',');
            return cell;
        });
        file.write(csvLine(cells, delimiter));
    }
}

} // namespace tiebreak

#include "app/base/text.h"
#include "app/source/formats/csv_rows.h"
#include "app/source/formats/format.h"
#include "app/source/formats/messages.h"
#include "app/source/formats/table_records.h"
#include "app/source/formats/workbook.h"

namespace tiebreak {
namespace {

/// Where a sheet's table begins. A banner above the header fills few cells.
std::optional<std::uint64_t> headerRowOf(Workbook& workbook, const Workbook::Sheet& sheet)
{
    constexpr std::size_t rowsLookedAt = 40;
    std::vector<std::pair<std::uint64_t, CsvRow>> rows;
    std::size_t width = 0;
    workbook.readRows(sheet, [&](std::uint64_t number, std::vector<std::string> cells) {
        width = std::max(width, rows.emplace_back(number, CsvRow{std::move(cells)}).second.filledCount());
        return rows.size() < rowsLookedAt;
    });
    const auto header =
        std::ranges::find_if(rows, [&](const auto& row) { return width == 1 || row.second.mayBeHeaderOf(width); });
    return rows.size() < 2 || header == rows.end() ? std::nullopt : std::optional(header->first);
}

class Excel : public Format {
public:
    const char* name() const override { return "Excel"; }
    bool recognizes(Input& input) const override { return input.head.starts_with("PK\x03\x04"); }

    void read(Input& input, RecordSink& sink) const override
    {
        Workbook workbook(input.file, input.progress);
        const QString& wanted = input.reading.sheet;
        QStringList names;
        std::vector<std::pair<Workbook::Sheet, std::uint64_t>> tables;
        for (const Workbook::Sheet& sheet : workbook.sheets()) {
            names << sheet.name;
            if (wanted.isEmpty() ? sheet.isHidden : sheet.name.compare(wanted, Qt::CaseInsensitive) != 0)
                continue;
            if (const auto header = headerRowOf(workbook, sheet))
                tables.emplace_back(sheet, *header);
        }
        if (!wanted.isEmpty() && !names.contains(wanted, Qt::CaseInsensitive))
            throw Error(msg::noSuchSheet(wanted).followedBy(didYouMean(wanted, names)));
        if (tables.empty())
            throw Error(msg::workbookWithoutTable());
        const auto& [sheet, headerRow] = tables.front();
        input.facts = {.format = input.facts.format, .sheet = sheet.name, .isTable = true, .sheets = names};
        if (tables.size() > 1)
            sink.problem(0, msg::otherSheetsUnread(sheet.name, tables[1].first.name));
        readTable(workbook, sheet, headerRow, input.reading, sink);
    }

private:
    static void readTable(Workbook& workbook, const Workbook::Sheet& sheet, std::uint64_t headerRow,
                          const Reading& reading, RecordSink& sink)
    {
        std::optional<TableRecords> records;
        workbook.readRows(sheet, [&](std::uint64_t number, std::vector<std::string> cells) {
            if (records) {
                cells.resize(std::max(cells.size(), records->columnCount()));
                records->add(number, std::move(cells));
            } else if (number == headerRow) {
                records.emplace(cells, ',', reading, sink);
            }
            return true;
        });
        if (records)
            records->finish(headerRow);
    }
};

} // namespace

const Format& excelFormat()
{
    static const Excel format;
    return format;
}

} // namespace tiebreak

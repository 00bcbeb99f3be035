#pragma once

#include "app/base/atomic_file.h"
#include "app/output/export/table_columns.h"

namespace tiebreak {

/// The French style has semicolons between cells and a decimal comma, as Excel expects in France and Québec.
/// The one for programs has no byte order mark, which only Excel needs.
enum class CsvStyle : std::uint8_t { Plain, French, ForPrograms };

void writeCsv(const TableColumns& columns, const Rows& rows, AtomicFile& file, const Progress& progress,
              CsvStyle style = CsvStyle::Plain);
/// Throws Error if a sheet cannot hold the table.
void writeWorkbook(const TableColumns& columns, const Rows& rows, AtomicFile& file, const Progress& progress);
void writeParquet(const TableColumns& columns, const Rows& rows, AtomicFile& file, const Progress& progress);

enum class CellType : std::uint8_t { Text, Integer, Real, Boolean };

/// Gives a column a type other than Text only if that changes the spelling of none of its cells.
std::vector<CellType> typesOf(const TableColumns& columns, const Rows& rows, const Progress& progress);

} // namespace tiebreak

#pragma once

#include "app/base/progress.h"

#include <functional>
#include <string_view>

/// Runs DuckDB's program, through which Parquet is read and written.
namespace tiebreak::duckdb {

/// TIEBREAK_DUCKDB if that is set, else the one beside Tiebreak, else the one on the PATH. It is empty if there is
/// none.
QString program();
/// Quotes a column's name for SQL.
QString quoted(QString name);

/// Runs `sql` with the file at `inputPath` as /dev/stdin, and hands on what it writes to /dev/stdout. It can reach no
/// other file and no network. Throws Error if the program is missing or fails, even after some output.
void run(const QString& sql, const QString& inputPath, const Progress& progress,
         const std::function<void(std::string_view)>& onOutput);

} // namespace tiebreak::duckdb

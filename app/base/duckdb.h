#pragma once

#include "app/base/progress.h"

#include <functional>
#include <string_view>

/// Runs DuckDB's program, through which Parquet is read and written.
namespace tiebreak::duckdb {

/// TIEBREAK_DUCKDB if that is set, else the one beside Tiebreak, else the one on the PATH. It is empty if there is
/// none.
QString program();
/// Throws an Error that says how to get the program, if there is none.
void require();
/// Quotes a column's name for SQL.
QString quoted(QString name);

using OnOutput = std::function<void(std::string_view)>;

/// Runs `sql` with the file at `inputPath` as /dev/stdin, and hands on what it writes to /dev/stdout. It can reach no
/// other file and no network. Throws Error if the program is missing or fails, even after some output.
void run(const QString& sql, const QString& inputPath, const Progress& progress, const OnOutput& onOutput);
/// Like the above, but /dev/stdin has the pieces that `nextPiece` returns, up to the first empty one.
void run(const QString& sql, const std::function<std::string()>& nextPiece, const Progress& progress,
         const OnOutput& onOutput);

} // namespace tiebreak::duckdb

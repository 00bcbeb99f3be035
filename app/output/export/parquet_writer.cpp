#include "app/base/duckdb.h"
#include "app/base/json/json_writer.h"
#include "app/base/text.h"
#include "app/output/export/table_writers.h"

namespace tiebreak {
namespace {

QString sqlTypeOf(CellType type)
{
    switch (type) {
    case CellType::Integer: return "BIGINT";
    case CellType::Real: return "DOUBLE";
    case CellType::Boolean: return "BOOLEAN";
    case CellType::Text: break;
    }
    return "VARCHAR";
}

/// The rows go to DuckDB as JSON objects whose keys are the numbers of the columns.
QString conversionOf(const TableColumns& columns, const std::vector<CellType>& types)
{
    QStringList selected;
    QStringList typed;
    for (std::size_t at = 0; at < columns.size(); ++at) {
        const QString key = 'c' + QString::number(at);
        selected << key + " AS " + duckdb::quoted(toQString(columns[at].name));
        typed << key + ":'" + sqlTypeOf(types[at]) + '\'';
    }
    return "COPY (SELECT " + selected.join(',') +
           " FROM read_json('/dev/stdin', format='newline_delimited', maximum_object_size=67108864, columns={" +
           typed.join(',') + "})) TO '/dev/stdout' (FORMAT parquet, COMPRESSION zstd, ROW_GROUP_SIZE 20000);";
}

} // namespace

void writeParquet(const TableColumns& columns, const Rows& rows, AtomicFile& file, const Progress& progress)
{
    constexpr std::size_t pieceSize = 1U << 18U;
    duckdb::require();
    const std::vector<CellType> types = typesOf(columns, rows, progress);
    std::size_t done = 0;
    const auto nextPiece = [&] {
        progress.step(done, rows.size());
        std::string piece;
        for (; done < rows.size() && piece.size() < pieceSize; ++done) {
            JsonWriter json(piece);
            json.open('{');
            for (std::size_t at = 0; at < columns.size(); ++at)
                json.key('c' + std::to_string(at)).textOrNull(columns[at].cell(rows[done]));
            json.close('}');
            piece += '\n';
        }
        return piece;
    };
    duckdb::run(conversionOf(columns, types), nextPiece, progress, [&](std::string_view bytes) { file.write(bytes); });
}

} // namespace tiebreak

#include "app/base/duckdb.h"
#include "app/base/text.h"
#include "app/source/formats/format.h"
#include "app/source/formats/messages.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

/// A plain SELECT can stop at damage and still succeed, whereas COPY fails.
QString copiedAsJson(const QString& query)
{
    return "COPY (" + query + ") TO '/dev/stdout' (FORMAT json);";
}

struct ParquetLayout {
    /// The SQL that selects every column.
    QString selection = "*";
    std::uint64_t rowCount = 0;
};

ParquetLayout layoutOf(const Input& input)
{
    std::string text;
    duckdb::run(
        copiedAsJson("SELECT (SELECT count(*) FROM read_parquet('/dev/stdin')) AS rows, "
                     "list([column_name, column_type]) AS columns FROM (DESCRIBE FROM read_parquet('/dev/stdin'))"),
        input.file.fileName(), input.progress, [&](std::string_view piece) { text += piece; });
    const Json answer = parseJson(text);
    if (member(answer, "columns").size() > mostFields)
        throw Error(msg::tooManyColumns(mostFields));
    // A 32-bit 0.3 would come out as 0.30000001192092896, and then count as more than 0.3.
    QStringList shortened;
    for (const Json& column : member(answer, "columns")) {
        const QString name = duckdb::quoted(toQString(scalarText(column.at(0))));
        if (column.at(1) == "FLOAT")
            shortened << name + "::VARCHAR::DOUBLE AS " + name;
        else if (column.at(1) == "FLOAT[]")
            shortened << name + "::VARCHAR[]::DOUBLE[] AS " + name;
    }
    return {shortened.isEmpty() ? QString("*") : "* REPLACE (" + shortened.join(", ") + ')',
            wordsAt(answer, "rows").toULongLong()};
}

class Parquet : public Format {
public:
    const char* name() const override { return "Parquet"; }
    bool recognizes(Input& input) const override
    {
        return input.head.starts_with("PAR1") || input.head.starts_with("PARE");
    }

    void read(Input& input, RecordSink& sink) const override
    {
        input.facts.encoding.clear();
        const ParquetLayout layout = layoutOf(input);
        std::uint64_t rowCount = 0;
        std::uint64_t size = 0;
        duckdb::run(copiedAsJson("SELECT " + layout.selection + " FROM read_parquet('/dev/stdin')"),
                    input.file.fileName(), input.progress, [&](std::string_view piece) {
                        rowCount += std::ranges::count(piece, '\n');
                        size += piece.size();
                        // Parquet packs repeated values far better than gzip does, and JSON repeats every name.
                        checkUnpackedSize(size, 5 * static_cast<std::uint64_t>(input.file.size()));
                        input.progress.step(rowCount, layout.rowCount);
                        sink.json(piece);
                    });
        if (rowCount != layout.rowCount)
            throw Error(msg::parquetRowsMissing(rowCount, layout.rowCount));
        if (rowCount == 0)
            throw Error(msg::tableWithoutRows());
    }
};

} // namespace

const Format& parquetFormat()
{
    static const Parquet format;
    return format;
}

} // namespace tiebreak

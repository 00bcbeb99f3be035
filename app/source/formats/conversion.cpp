#include "app/source/formats/conversion.h"

#include "app/base/error.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/source/formats/csv_reader.h"
#include "app/source/formats/ris_reader.h"

#include <QRegularExpression>

namespace tiebreak {
namespace {

std::optional<QString> foreignKind(std::string_view head)
{
    const std::string_view text = trimmed(withoutByteOrderMark(head));
    if (text.empty())
        return Tr::tr("The file is empty.");
    if (head.starts_with("%PDF"))
        return Tr::tr("This is a PDF document.");
    if (head.starts_with("PAR1")) {
        return Tr::tr("This is a Parquet file. Convert it with DuckDB: duckdb -c \"COPY (FROM 'works.parquet') TO "
                      "'works.jsonl'\", "
                      "or with pandas: pandas.read_parquet('works.parquet').to_json('works.jsonl', orient='records', "
                      "lines=True, double_precision=15).");
    }
    if (head.starts_with("PK\x03\x04") || head.starts_with("\xd0\xcf\x11\xe0")) {
        return Tr::tr(
            "This is an Excel workbook, another office document or a ZIP archive. In Excel, choose File > Save As > "
            "CSV UTF-8, and open that file. Unpack a ZIP archive first.");
    }
    if (head.starts_with("SQLite format 3"))
        return Tr::tr("This is a database. If it is a review file, open the records beside it instead.");
    if (std::ranges::count(head, '\0') > 1 + std::ssize(head) / 1000)
        return Tr::tr("This is not a text file.");
    if (text.starts_with("%0 "))
        return Tr::tr("This seems to be an EndNote tagged file. In EndNote, export with the style RefMan (RIS).");
    if (text.starts_with("PMID- "))
        return Tr::tr("This seems to be in PubMed’s own format. Save the results as CSV, or export RIS from a "
                      "reference manager.");
    static const QRegularExpression bibtex(R"(^\s*@\w+\s*\{)", QRegularExpression::MultilineOption);
    if (toQString(text.substr(0, 200)).contains(bibtex))
        return Tr::tr("This seems to be BibTeX. Export RIS from your reference manager instead.");
    return text.starts_with('<') ? std::optional(Tr::tr("This seems to be a web page or an XML file.")) : std::nullopt;
}

[[noreturn]] void refuse(const QString& kind)
{
    throw Error(kind + ' ' +
                Tr::tr("Tiebreak reads JSON, JSON Lines, CSV, TSV and RIS, also packed with gzip or zstd."));
}

} // namespace

bool looksLikeJson(std::string_view head)
{
    const std::string_view text = trimmed(withoutByteOrderMark(head));
    if (text.starts_with('['))
        return text.size() == 1 ||
               std::string_view("{[]\"").find(trimmed(text.substr(1)).front()) != std::string_view::npos;
    // The first line may be the tail of a record, where a file was cut in pieces.
    return text.starts_with('{') ||
           (text.find("\n{\"") != std::string_view::npos && text.find('\0') == std::string_view::npos);
}

void convertToJson(const TextSource& source, const QString& path, const std::function<void(std::string_view)>& write)
{
    constexpr std::size_t headSize = 1U << 16U;
    std::string head;
    bool hasMore = true;
    while (hasMore && head.size() < headSize)
        hasMore = source(head);
    if (looksLikeJson(std::string_view(head).substr(0, headSize))) {
        for (write(head); hasMore; write(head)) {
            head.clear();
            hasMore = source(head);
        }
        return;
    }
    if (const auto kind = foreignKind(head))
        refuse(*kind);

    static const QRegularExpression tableName(R"(\.(csv|tsv|tab)(\.\w+)?$)", QRegularExpression::CaseInsensitiveOption);
    LineReader lines(std::move(head), hasMore ? source : nullptr);
    LineWriter output(write);
    if (looksLikeRis(lines))
        convertRis(lines, output);
    else if (const auto layout = findCsvLayout(lines, path.contains(tableName)))
        convertCsv(lines, *layout, output);
    else
        refuse(Tr::tr("This seems to be plain text."));
}

} // namespace tiebreak

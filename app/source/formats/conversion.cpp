#include "app/source/formats/conversion.h"

#include "app/base/error.h"
#include "app/base/text.h"
#include "app/source/formats/csv_reader.h"
#include "app/source/formats/ris_reader.h"
#include "app/source/messages.h"

#include <QRegularExpression>

namespace tiebreak {
namespace {

Message describeUnsupported(std::string_view head)
{
    const std::string_view text = trimmed(withoutByteOrderMark(head));
    if (text.empty())
        return msg::emptyFile();
    if (head.starts_with("%PDF"))
        return msg::pdfFile();
    if (head.starts_with("PAR1")) {
        return msg::parquetFile();
    }
    if (head.starts_with("PK\x03\x04") || head.starts_with("\xd0\xcf\x11\xe0")) {
        return msg::officeOrZipFile();
    }
    if (head.starts_with("SQLite format 3"))
        return msg::databaseFile();
    if (std::ranges::count(head, '\0') > 1 + std::ssize(head) / 1000)
        return msg::binaryFile();
    if (text.starts_with("%0 "))
        return msg::endnoteFile();
    if (text.starts_with("PMID- "))
        return msg::pubmedFile();
    static const QRegularExpression bibtex(R"(^\s*@\w+\s*\{)", QRegularExpression::MultilineOption);
    if (toQString(text.substr(0, 200)).contains(bibtex))
        return msg::bibtexFile();
    return text.starts_with('<') ? msg::markupFile() : Message();
}

[[noreturn]] void refuse(const Message& kind)
{
    throw Error(kind.followedBy(msg::supportedFormats()));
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
    if (const Message kind = describeUnsupported(head); !kind.isEmpty())
        refuse(kind);

    static const QRegularExpression tableName(R"(\.(csv|tsv|tab)(\.\w+)?$)", QRegularExpression::CaseInsensitiveOption);
    LineReader lines(std::move(head), hasMore ? source : nullptr);
    LineWriter output(write);
    if (looksLikeRis(lines))
        convertRis(lines, output);
    else if (const auto layout = findCsvLayout(lines, path.contains(tableName)))
        convertCsv(lines, *layout, output);
    else
        refuse(msg::plainTextFile());
}

} // namespace tiebreak

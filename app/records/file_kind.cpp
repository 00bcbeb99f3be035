#include "app/records/file_kind.h"

#include "app/base/text.h"
#include "app/base/tr.h"

namespace tiebreak {
namespace {

std::optional<QString> kindOf(std::string_view head)
{
    const std::string_view text = trimmed(head);
    const auto hasLine = [&](const std::string& start) {
        return text.starts_with(start) || text.find('\n' + start) != std::string_view::npos;
    };
    if (text.empty())
        return Tr::tr("The file is empty.");
    if (head.starts_with("%PDF"))
        return Tr::tr("This is a PDF document.");
    if (head.starts_with("PAR1"))
        return Tr::tr("This is a Parquet file.");
    if (head.starts_with("PK\x03\x04") || head.starts_with("\xd0\xcf\x11\xe0"))
        return Tr::tr("This is an office document or a ZIP archive.");
    if (head.starts_with("\x1f\x8b") || head.starts_with("\x28\xb5\x2f\xfd"))
        return Tr::tr("This is a compressed file; unpack it first.");
    if (head.starts_with("SQLite format 3"))
        return Tr::tr("This is a database. If it is a review file, open the records beside it instead.");
    if (text.starts_with('{') || text.starts_with('[') || hasLine("{\""))
        return std::nullopt;
    if (head.find('\0') != std::string_view::npos)
        return Tr::tr("This is not a text file.");
    if (hasLine("TY  -"))
        return Tr::tr("This seems to be an RIS file.");
    if (hasLine("%0 "))
        return Tr::tr("This seems to be an EndNote tagged file.");
    if (text.starts_with('<'))
        return Tr::tr("This seems to be a web page or an XML file.");
    if (text.substr(0, text.find('\n')).find_first_of(",;\t") != std::string_view::npos)
        return Tr::tr("This seems to be a table (CSV).");
    return Tr::tr("This seems to be plain text.");
}

} // namespace

std::optional<QString> describeForeignFile(std::string_view head)
{
    const auto kind = kindOf(head);
    if (!kind)
        return std::nullopt;
    return *kind + ' ' + Tr::tr("Tiebreak reads records as JSON or JSON Lines.");
}

} // namespace tiebreak

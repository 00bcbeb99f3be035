#include "app/base/csv_text.h"

#include "app/base/text.h"

namespace tiebreak {
namespace {

bool looksLikeFormula(std::string_view cell)
{
    const std::string_view text = trimmed(cell);
    return !text.empty() && std::string_view("=+-@").find(text.front()) != std::string_view::npos && !parseNumber(cell);
}

} // namespace

std::string withoutFormulaGuard(std::string cell)
{
    return cell.starts_with('\'') && looksLikeFormula(std::string_view(cell).substr(1)) ? cell.substr(1)
                                                                                        : std::move(cell);
}

std::string csvLine(const std::vector<std::string>& cells)
{
    std::string line;
    for (const std::string& cell : cells) {
        if (&cell != cells.data())
            line += ',';
        const std::string text = looksLikeFormula(cell) ? '\'' + cell : cell;
        // Semicolons and tabs separate cells in some locales.
        if (text.find_first_of(",;\t\"\r\n") == std::string::npos)
            line += text;
        else
            line.append("\"").append(replaced(text, "\"", "\"\"")).append("\"");
    }
    return line + "\r\n";
}

} // namespace tiebreak

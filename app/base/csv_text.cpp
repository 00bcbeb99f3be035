#include "app/base/csv_text.h"

#include "app/base/text.h"

namespace tiebreak {
namespace {

bool looksLikeFormula(std::string_view cell)
{
    cell.remove_prefix(std::min(cell.find_first_not_of('\''), cell.size()));
    const std::string_view text = trimmed(cell);
    return !text.empty() && std::string_view("=+-@").find(text.front()) != std::string_view::npos && !parseNumber(cell);
}

} // namespace

std::string withFormulaGuard(std::string cell)
{
    return looksLikeFormula(cell) ? '\'' + cell : std::move(cell);
}

std::string withoutFormulaGuard(std::string cell)
{
    return cell.starts_with('\'') && looksLikeFormula(std::string_view(cell).substr(1)) ? cell.substr(1)
                                                                                        : std::move(cell);
}

std::string csvLine(const std::vector<std::string>& cells, char delimiter)
{
    std::string line;
    for (const std::string& cell : cells) {
        if (&cell != cells.data())
            line += delimiter;
        const bool isDecimal = delimiter != ',' && parseNumber(replaced(cell, ",", "."));
        const std::string text = isDecimal ? cell : withFormulaGuard(cell);
        // Semicolons and tabs separate cells in some locales.
        if (isDecimal || text.find_first_of(",;\t\"\r\n") == std::string::npos)
            line += text;
        else
            line.append("\"").append(replaced(text, "\"", "\"\"")).append("\"");
    }
    return line + "\r\n";
}

} // namespace tiebreak

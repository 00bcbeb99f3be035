#include "app/base/text.h"
#include "app/output/export/table_writers.h"

#include <cmath>

namespace tiebreak {
namespace {

CellType typeOfCell(const std::string& cell)
{
    // Excel rounds whole numbers that are longer.
    constexpr double largestWhole = 1e15;
    if (cell == "true" || cell == "false")
        return CellType::Boolean;
    const std::optional<double> number = parseNumber(cell);
    if (!number || std::abs(*number) >= largestWhole)
        return CellType::Text;
    const std::string whole = std::to_string(std::llround(*number));
    if (cell == whole)
        return CellType::Integer;
    // Programs differ on when a small number gets an exponent, so only zeros at the end count as a spelling.
    const bool isPadded = cell.ends_with('0') && cell.find_first_of("eE") == std::string::npos && cell != whole + ".0";
    const bool hasLeadingZero = cell.size() > 1 && cell[0] == '0' && cell[1] != '.';
    return isPadded || hasLeadingZero ? CellType::Text : CellType::Real;
}

CellType commonType(CellType first, CellType second)
{
    const auto isNumber = [](CellType type) { return type == CellType::Integer || type == CellType::Real; };
    if (first == second)
        return first;
    return isNumber(first) && isNumber(second) ? CellType::Real : CellType::Text;
}

} // namespace

std::vector<CellType> typesOf(const TableColumns& columns, const Rows& rows, const Progress& progress)
{
    std::vector<std::optional<CellType>> found(columns.size());
    for (const Row row : rows) {
        progress.throwIfCanceled();
        for (std::size_t at = 0; at < columns.size(); ++at) {
            if (columns[at].kind != TableColumn::Kind::AsWritten || found[at] == CellType::Text)
                continue;
            if (const std::string cell = columns[at].cell(row); !cell.empty())
                found[at] = commonType(typeOfCell(cell), found[at].value_or(typeOfCell(cell)));
        }
    }
    std::vector<CellType> types(columns.size());
    for (std::size_t at = 0; at < columns.size(); ++at)
        types[at] =
            columns[at].kind == TableColumn::Kind::Fraction ? CellType::Real : found[at].value_or(CellType::Text);
    return types;
}

} // namespace tiebreak

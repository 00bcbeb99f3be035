#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tiebreak {

/// Returns one CSV line with its line ending. Text that a spreadsheet would run as a formula gets an apostrophe in
/// front.
std::string csvLine(const std::vector<std::string>& cells);
/// Removes the apostrophe that csvLine() put in front of a formula.
std::string withoutFormulaGuard(std::string cell);

} // namespace tiebreak

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tiebreak {

/// Returns one CSV line with its line ending, and with a guard on each cell that needs one.
std::string csvLine(const std::vector<std::string>& cells, char delimiter = ',');
/// Puts an apostrophe in front of a text that a spreadsheet would run as a formula, or that looks guarded already.
std::string withFormulaGuard(std::string cell);
/// Undoes withFormulaGuard().
std::string withoutFormulaGuard(std::string cell);

} // namespace tiebreak

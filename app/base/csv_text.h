#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tiebreak {

/// One line with its ending. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csvLine(const std::vector<std::string>& cells);
/// A cell of such a line as it was before.
std::string withoutFormulaGuard(std::string cell);

} // namespace tiebreak

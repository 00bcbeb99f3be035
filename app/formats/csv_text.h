#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tiebreak {

/// Begins a CSV file, so that Excel reads it as UTF-8.
inline constexpr std::string_view csvByteOrderMark = "\xef\xbb\xbf";

/// One line with its ending. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csvLine(const std::vector<std::string>& cells);
/// A cell of such a line as it was before.
std::string withoutFormulaGuard(std::string cell);

} // namespace tiebreak

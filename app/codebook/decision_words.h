#pragma once

#include <optional>
#include <string_view>

namespace tiebreak {

/// Reads the words by which people, spreadsheets and screening tools say yes or no, in any case.
std::optional<bool> parseDecision(std::string_view text);
/// Whether the text means that nothing was decided, as "Maybe" does, or ASReview's -1 for "not seen".
bool isUndecided(std::string_view text);

} // namespace tiebreak

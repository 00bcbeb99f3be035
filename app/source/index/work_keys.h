#pragma once

#include <string>
#include <string_view>

/// The spellings in which two records are compared, to tell whether they are one work.
namespace tiebreak {

/// From "10." on, in lower case; empty for text that holds no DOI.
std::string normalizedDoi(std::string_view doi);
/// Letters and digits only, without case or accents.
std::string normalizedTitle(std::string_view title);
/// The same, of a title that is folded already.
std::string lettersAndDigits(std::string folded);

} // namespace tiebreak

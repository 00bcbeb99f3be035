#pragma once

#include <string>
#include <string_view>

/// These normalize DOIs and titles, so that two records can be recognized as the same work.
namespace tiebreak {

/// Returns the DOI from "10." on, in lower case, or the empty text if there is no DOI.
std::string normalizedDoi(std::string_view doi);
/// Keeps only the title's letters and digits, without case or accents.
std::string normalizedTitle(std::string_view title);
/// Like normalizedTitle(), for a title whose case and accents are already removed.
std::string lettersAndDigits(std::string folded);

} // namespace tiebreak

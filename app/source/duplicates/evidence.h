#pragma once

#include "app/source/duplicates/citation.h"

namespace tiebreak {

enum class Sign : std::uint8_t { Unknown, Same, Close, Different };

enum class TitleMatch : std::uint8_t {
    Unknown,
    /// They differ at most in spelling and in words such as "the".
    Same,
    /// One is the other with more before or after it, as when a subtitle is left out.
    Contained,
    Close,
    Different
};

/// How each part of two citations compares.
struct Evidence {
    Evidence(const Citation& first, const Citation& second);

    /// The share of their runs of three letters that the titles have in common.
    double titleSimilarity = 0;
    TitleMatch title = TitleMatch::Unknown;
    /// The titles have different numbers in them, as the parts of a series do.
    bool numbersDiffer = false;
    Sign doi = Sign::Unknown;
    /// Authors are close if they have a name in common, years if they are adjacent, and pages if only the last differs.
    Sign authors = Sign::Unknown;
    Sign year = Sign::Unknown;
    Sign venue = Sign::Unknown;
    Sign volume = Sign::Unknown;
    Sign issue = Sign::Unknown;
    Sign pages = Sign::Unknown;
};

double titleSimilarity(const Citation& first, const Citation& second);
/// Reading both abstracts is slow, so Evidence leaves this comparison out.
Sign compareAbstracts(const Citation& first, const Citation& second);

} // namespace tiebreak

#pragma once

#include "app/codebook/codebook.h"
#include "app/source/guess/guess.h"

namespace tiebreak {

/// A codebook for records that have gained fields. All its questions stay as they are, so that labels keep their
/// meaning. From a guess without doubts it takes the fields that it lacks, and further teachers with their scores.
std::string extendedCodebook(const Codebook& own, const Guess& guess);

} // namespace tiebreak

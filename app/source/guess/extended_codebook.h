#pragma once

#include "app/codebook/codebook.h"
#include "app/source/guess/guess.h"

namespace tiebreak {

/// Extends a codebook for records that have gained fields. Its questions do not change, so that labels keep their
/// meaning. If the guess has no doubts, the fields that the codebook lacks are added, and so are further teachers with
/// their scores.
std::string extendedCodebook(const Codebook& own, const Guess& guess);

} // namespace tiebreak

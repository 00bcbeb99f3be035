#pragma once

#include "app/codebook/codebook.h"

namespace tiebreak {

/// The same questions, with no word of teachers, scores, or fields that a blind coder may not see.
/// `asked` has one entry a question.
CodebookPtr blindCodebook(const Codebook& codebook, const std::vector<bool>& asked);

} // namespace tiebreak

#pragma once

#include "app/codebook/codebook.h"

namespace tiebreak {

/// Returns a codebook with the same questions, but without teachers, scores and the fields that a blind coder may not
/// see. `asked` has one entry for each question.
CodebookPtr blindCodebook(const Codebook& codebook, const std::vector<bool>& asked);

} // namespace tiebreak

#pragma once

#include "app/codebook/codebook.h"

namespace tiebreak {

/// Returns the entry in the names that the codebook has now, or nothing if it has those already.
std::optional<std::string> entryInCurrentNames(const Codebook& codebook, std::string_view entry);

/// Joins the answers to two questions that were merged. For single-choice questions, the first answer wins.
Answer joinedAnswer(const Question& question, const Answer& first, const Answer& second);

} // namespace tiebreak

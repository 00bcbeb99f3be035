#pragma once

#include "app/review/label_commands.h"

namespace tiebreak {

inline constexpr std::size_t largestBulk = 100000;

/// Edits that give each record the form's answers, marked as bulk, and keep the curator's other answers on it.
std::vector<LabelEdit> bulkEdits(const Snapshot& snapshot, std::span<const Row> rows, const std::string& raterId,
                                 const Form& form);

} // namespace tiebreak

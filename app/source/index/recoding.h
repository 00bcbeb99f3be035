#pragma once

#include "app/codebook/codebook.h"
#include "app/source/index/table.h"

namespace tiebreak {

/// Carries the teachers' answers and scores over from the codebook that `table` was indexed under to an amended one.
/// Merged classes get the sum of their scores in a single question, and the highest in a multi question.
Table recodedTable(const Table& table, const Codebook& indexed, const Codebook& amended);

} // namespace tiebreak

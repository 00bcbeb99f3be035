#pragma once

#include "app/base/json/json.h"
#include "app/review/merge/incoming.h"

/// Labels as a table: an id, a column for each question, and perhaps a `rater`. In Tiebreak's own CSV export, the
/// columns begin with the rater's name instead.
namespace tiebreak {

bool isLabelTable(const Codebook& codebook, const std::vector<Json>& firstRows);
Incoming readLabelTable(const Snapshot& snapshot, const MergeRequest& request, const Progress& progress);

} // namespace tiebreak

#pragma once

#include "app/screening/flow.h"

namespace tiebreak {

/// Writes a methods paragraph for a review's paper. It states only what the review's data supports.
QString screeningMethods(const SnapshotPtr& snapshot, const Flow& flow);

} // namespace tiebreak

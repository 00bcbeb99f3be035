#pragma once

#include "app/source/index/index_plan.h"
#include "app/source/index/record_splitter.h"

namespace tiebreak {

/// Parses a batch. What cannot be parsed becomes a problem of the segment.
Segment buildSegment(const Batch& batch, const QStringList& paths, const IndexPlan& plan);

} // namespace tiebreak

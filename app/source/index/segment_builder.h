#pragma once

#include "app/source/index/decision_policy.h"
#include "app/source/index/record_splitter.h"

namespace tiebreak {

/// Parses a batch. What cannot be parsed becomes a problem of the segment.
Segment buildSegment(const Batch& batch, const QStringList& paths, const Codebook& codebook,
                     const DecisionPolicy* policy);

} // namespace tiebreak

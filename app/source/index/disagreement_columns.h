#pragma once

#include "app/source/index/segment.h"

namespace tiebreak {

/// Adds the gaps, the splits and the two distances, from the teachers' scores and answers.
void addDisagreementColumns(Segment& segment, const Codebook& codebook);

} // namespace tiebreak

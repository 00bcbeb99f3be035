#pragma once

#include "app/audit/standing.h"

namespace tiebreak {

/// A paragraph for a paper. Each sentence follows from what the review holds, and claims no more.
QString methodsOf(const Study& study, const Standing& standing);

} // namespace tiebreak

#pragma once

#include "app/analysis/audit/study_progress.h"

namespace tiebreak {

/// A paragraph for a paper. Each sentence follows from what the review holds, and claims no more.
QString methodsOf(const Study& study, const StudyProgress& studyProgress);

} // namespace tiebreak

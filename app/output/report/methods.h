#pragma once

#include "app/analysis/audit/study_progress.h"

namespace tiebreak {

/// Writes a methods paragraph for a paper. It states only what the review's data supports.
QString methodsOf(const Study& study, const StudyProgress& studyProgress, Subject subject);

} // namespace tiebreak

#pragma once

#include "app/codebook/subject.h"
#include "app/labels/snapshot.h"
#include "app/output/report/document.h"

namespace tiebreak {

/// Adds the teachers' unweighted figures against the reference, and returns the main ones as sentences. It adds nothing
/// if no record has both.
QStringList addEvaluationSection(Document& document, const SnapshotPtr& snapshot, Subject subject,
                                 const Progress& progress);

} // namespace tiebreak

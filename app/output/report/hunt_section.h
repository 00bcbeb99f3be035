#pragma once

#include "app/labels/snapshot.h"
#include "app/output/report/document.h"

namespace tiebreak {

/// Adds where a hunt stands, and returns that as a sentence. It adds nothing until a record has been read.
QStringList addHuntSection(Document& document, const SnapshotPtr& snapshot, const Hunt& hunt, const Progress& progress);

} // namespace tiebreak

#pragma once

#include "app/base/atomic_file.h"
#include "app/output/export/table_columns.h"

namespace tiebreak {

/// Writes a blind snapshot's records for someone who codes in Excel: a column with a list for each question, their
/// name, confidence and note, and a second sheet with the guidelines. `coder` may be empty.
void writeCodingWorkbook(const SnapshotPtr& snapshot, const Rows& rows, const QString& coder, AtomicFile& file,
                         const Progress& progress);

} // namespace tiebreak

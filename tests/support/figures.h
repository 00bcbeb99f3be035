#pragma once

#include "app/base/report_table.h"
#include "app/labels/snapshot.h"
#include "tests/support/sandbox.h"

namespace tiebreak::test {

/// Returns the query of the first cell that does not lead to as many records as it shows, and counts those it checks.
QString firstWrongCell(const SnapshotPtr& snapshot, const QString& query, const ReportTable& table, int& checked);

/// Writes "notes.csv", with 400 synthetic records. `label` is bog, fen or heath. The model v1 is wrong on every fourth
/// record. v2 is wrong on every seventeenth, and on the French theses n0, n15, n30 and so on, where it is surest on n0.
QString fieldNotes(const Sandbox& sandbox);

} // namespace tiebreak::test

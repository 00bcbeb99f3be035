#pragma once

#include "app/labels/snapshot.h"

namespace tiebreak {

/// Returns the record's own bytes as UTF-8, with its current labels inserted. Throws Error if they cannot be inserted.
std::string withCurrentLabels(const Snapshot& snapshot, Row row, const std::string& record);
/// Reads the record from disk and inserts its current labels. If they cannot be inserted, it returns the record
/// unchanged.
std::string currentRecord(const Snapshot& snapshot, Row row);

} // namespace tiebreak

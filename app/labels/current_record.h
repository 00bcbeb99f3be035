#pragma once

#include "app/labels/snapshot.h"

namespace tiebreak {

/// The record's own bytes, as UTF-8, with its current labels. Throws Error if they cannot go in.
std::string withCurrentLabels(const Snapshot& snapshot, Row row, const std::string& record);
/// The same from disk, for reading: as it is there if they cannot.
std::string currentRecord(const Snapshot& snapshot, Row row);

} // namespace tiebreak

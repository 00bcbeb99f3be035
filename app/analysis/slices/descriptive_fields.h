#pragma once

#include "app/query/field.h"

namespace tiebreak {

/// Lists the source's fields, without those that its codebook or their names show to hold an id, a score or an answer.
std::vector<Field> descriptiveFields(const SnapshotPtr& snapshot);

} // namespace tiebreak

#pragma once

#include "app/labels/snapshot.h"

namespace tiebreak {

/// Lists the model versions that the records name most often.
QStringList modelVersions(const SnapshotPtr& snapshot);

} // namespace tiebreak

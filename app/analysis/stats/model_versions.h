#pragma once

#include "app/labels/snapshot.h"

namespace tiebreak {

/// The commonest that the records name.
QStringList modelVersions(const SnapshotPtr& snapshot);

} // namespace tiebreak

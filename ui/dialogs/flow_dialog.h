#pragma once

#include "app/labels/snapshot.h"

#include <QWidget>

namespace tiebreak {

/// The counts for a PRISMA flow. The codebook must have a flag.
void showScreeningFlow(const SnapshotPtr& snapshot, QWidget* parent);

} // namespace tiebreak

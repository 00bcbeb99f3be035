#pragma once

#include "app/labels/snapshot.h"

#include <QWidget>

namespace tiebreak {

/// Shows the counts for a PRISMA flow diagram. The codebook must have a flag question.
void showScreeningFlow(const SnapshotPtr& snapshot, QWidget* parent);

} // namespace tiebreak

#pragma once

#include "app/analysis/audit/study.h"

namespace tiebreak {

/// A CSV table of the sample's records in their order: the design first, then the columns of any CSV export.
void exportSample(const Study& study, const QString& path, const Progress& progress);

} // namespace tiebreak

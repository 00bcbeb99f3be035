#pragma once

#include "app/analysis/audit/drawing.h"

namespace tiebreak {

/// Reads a sample that was drawn elsewhere, from a table of id, stratum and stratum_size. It is shuffled, unless the
/// table has an `order`. It takes only the name, the seed and the number of coders from `design`.
/// Throws Error with the file and line.
DrawnSample adoptSample(const Index& index, const QString& path, const Sample& design, const Progress& progress);

} // namespace tiebreak

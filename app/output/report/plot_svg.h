#pragma once

#include "app/output/report/document.h"

namespace tiebreak {

/// Ticks from 0 to a round share that holds all the intervals.
std::vector<double> shareTicks(const std::vector<EstimateLine>& lines);

QString plotSvg(const Document::Plot& plot);

} // namespace tiebreak

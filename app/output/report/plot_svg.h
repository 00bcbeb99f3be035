#pragma once

#include "app/output/report/document.h"

namespace tiebreak {

/// Returns axis ticks from 0 to a round share that is above all the intervals.
std::vector<double> shareTicks(const std::vector<EstimateLine>& lines);
std::vector<double> shareTicks(double highest);

QString plotSvg(const Document::Plot& plot);

} // namespace tiebreak

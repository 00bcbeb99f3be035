#pragma once

#include "app/base/progress.h"

/// Sources that come with Tiebreak. Each is put in the user's documents once, and then kept with its labels.
namespace tiebreak {

QString prepareRealSamples(const Progress& progress);
QString prepareDemo(const Progress& progress);
bool isWorkingCopy(const QString& source);

} // namespace tiebreak

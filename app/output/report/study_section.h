#pragma once

#include "app/analysis/audit/study.h"
#include "app/output/report/report.h"

namespace tiebreak {

/// Adds a sample's design, coding and estimates, and returns its main findings as sentences.
QStringList addStudySection(Document& document, const Study& study, const ReportRequest& request,
                            const Progress& progress);

} // namespace tiebreak

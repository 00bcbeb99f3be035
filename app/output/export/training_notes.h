#pragma once

#include "app/output/export/export.h"

namespace tiebreak {

/// Says what a training set leaves out, and what to know before training on it.
QStringList trainingNotes(const Codebook& codebook, const ExportRequest& request, const TrainingSummary& summary);
/// The table has a row for each class, and a column for each file.
ReportTable classCountTable(const Codebook& codebook, const ExportCounts& counts);
/// The class's key, or "none".
std::string classKeyOf(const Codebook& codebook, const TrainingSummary::ClassCount& count);

} // namespace tiebreak

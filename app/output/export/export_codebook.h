#pragma once

#include "app/output/export/export.h"

namespace tiebreak {

/// The text of FILE.codebook.json, under which an export opens with the questions, teachers and fields of its source.
std::string codebookOfExport(const Snapshot& snapshot, ExportFormat format, const QString& packFor = {});
/// Whether the export opens in the same way without that file.
bool needsNoCodebook(const Snapshot& snapshot, ExportFormat format);

/// The codebook that reads a training set, with its labels as earlier decisions.
std::string codebookOfTrainingSet(const Snapshot& snapshot);

} // namespace tiebreak

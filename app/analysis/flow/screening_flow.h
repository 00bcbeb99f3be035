#pragma once

#include "app/base/report_table.h"
#include "app/labels/snapshot.h"

namespace tiebreak {

/// The counts of a PRISMA flow, by the final answers to a flag. Copies of one work count once.
ReportTable screeningFlow(const Snapshot& snapshot, QuestionIndex flag);
/// Returns the question "included" if the codebook has it, and otherwise its first flag.
std::optional<QuestionIndex> screeningFlag(const Codebook& codebook);

} // namespace tiebreak

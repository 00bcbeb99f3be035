#pragma once

#include "app/base/report_table.h"
#include "app/labels/snapshot.h"

namespace tiebreak {

/// The coders' answers on one record side by side, with the questions on which they differ first.
struct CodersSheet {
    /// A column for the question, one for each coder, and one for the decision.
    ReportTable table;
    std::vector<LabelPtr> coders;
    /// The questions that each of the first rows stands for. The rows for confidence and notes follow them.
    std::vector<std::vector<QuestionIndex>> questions;
};

CodersSheet makeCodersSheet(const Snapshot& snapshot, Row row, const Form& decision);

} // namespace tiebreak

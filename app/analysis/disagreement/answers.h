#pragma once

#include "app/analysis/disagreement/rater_pair.h"
#include "app/base/report_table.h"

/// Where two raters' answers part: on which questions, and between which classes.
namespace tiebreak {

struct Confusion {
    /// The classes that either rater chose; rows are the first rater's.
    QStringList labels;
    std::vector<std::vector<ReportCell>> cells;
    std::vector<std::vector<Count>> counts;
    /// For a multi question, this takes the place of the above.
    ReportTable byClass;

    ReportTable asTable(const RaterPair& pair) const;
};

struct Overview {
    /// Worst first.
    std::vector<QuestionIndex> questions;
    ReportTable table;
    /// By question index.
    std::vector<Confusion> confusions;
};

Overview compareAnswers(const RaterPair& pair, const Progress& progress);

} // namespace tiebreak

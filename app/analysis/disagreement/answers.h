#pragma once

#include "app/analysis/disagreement/rater_pair.h"
#include "app/base/report_table.h"

/// Counts on which questions, and between which classes, two raters disagree.
namespace tiebreak {

struct Confusion {
    /// The classes that either rater chose. The matrix has the first rater's in its rows.
    QStringList labels;
    std::vector<std::vector<ReportCell>> cells;
    std::vector<std::vector<Count>> counts;
    /// A multi question has this table, with a row for each class, instead of a matrix.
    ReportTable byClass;
    /// The number of records on which the two can be compared.
    Count compared = 0;

    ReportTable asTable(const RaterPair& pair) const;
};

struct Overview {
    /// The questions, with the most disputed first.
    std::vector<QuestionIndex> questions;
    ReportTable table;
    /// There is one for each question, in the codebook's order.
    std::vector<Confusion> confusions;
};

Overview compareAnswers(const RaterPair& pair, const Progress& progress);

} // namespace tiebreak

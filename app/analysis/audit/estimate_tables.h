#pragma once

#include "app/analysis/audit/study.h"
#include "app/analysis/audit/subgroups.h"
#include "app/base/report_table.h"

/// These functions make the tables of a study's estimates, which the window, the CLI and the report share.
namespace tiebreak {

struct EstimateLine {
    QString label;
    Estimate estimate;
};

/// Holds one set of figures twice: as a table, and as the lines of an interval plot.
struct EstimateTable {
    ReportTable table;
    std::vector<EstimateLine> lines;
};

QString describe(IntervalKind kind);
/// The value with its leading interval in brackets, or why there is no value.
QString inWords(const Estimate& estimate);

/// Returns the class that the sample was drawn for, or else the first class that is asked about.
Subject mainSubject(const Study& study);

EstimateTable prevalenceByClass(const Study& study, const std::vector<Subject>& subjects, const QString& group,
                                const Progress& progress);
EstimateTable prevalenceByGroup(const Study& study, Subject subject, const std::vector<Subgroup>& groups,
                                const Progress& progress);
/// The table has a line for each measure of each predictor.
EstimateTable accuracyInFull(const Study& study, Subject subject, const std::vector<Predictor>& predictors,
                             const QString& group, const Progress& progress);
/// The table begins with each rater's weighted accuracy. If the subject is one class, accuracyInFull() follows.
EstimateTable raterEstimates(const Study& study, Subject subject, const std::vector<Rater>& raters,
                             const Progress& progress);
/// Each stratum's weight for one question, which is higher than the design's where drawn records lack an answer.
ReportTable weightsTable(const Study& study, QuestionIndex question);
/// The table has a row for each class and predictor. It omits classes that neither the coders nor the predictor chose.
ReportTable accuracyInBrief(const Study& study, QuestionIndex question, const Progress& progress);
} // namespace tiebreak

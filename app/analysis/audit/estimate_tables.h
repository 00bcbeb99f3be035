#pragma once

#include "app/analysis/audit/study.h"
#include "app/base/report_table.h"

/// A study's estimates, for the window, the terminal and the report alike.
namespace tiebreak {

struct EstimateLine {
    QString label;
    Estimate estimate;
};

/// The same figures as a table, and as the lines of an interval plot.
struct EstimateTable {
    ReportTable table;
    std::vector<EstimateLine> lines;
};

struct Subgroup {
    QString label;
    QString query;
};

/// The values of a field that are commonest in the sample. Throws UsageError for a field that cannot group.
std::vector<Subgroup> subgroupsOf(const Study& study, const QString& fieldName, const Progress& progress);
/// The source's fields that can, the codebook's facets first.
std::vector<Field> groupingFields(const SnapshotPtr& snapshot);
/// The one that the sample was drawn for, else the first that is asked.
Subject mainSubject(const Study& study);

EstimateTable prevalenceByClass(const Study& study, const std::vector<Subject>& subjects, const QString& group,
                                const Progress& progress);
EstimateTable prevalenceByGroup(const Study& study, Subject subject, const std::vector<Subgroup>& groups,
                                const Progress& progress);
/// A line for each measure of each predictor.
EstimateTable accuracyInFull(const Study& study, Subject subject, const std::vector<Predictor>& predictors,
                             const QString& group, const Progress& progress);
/// A row for each class and predictor, where a coded record is in the class or was said to be.
ReportTable accuracyInBrief(const Study& study, QuestionIndex question, const Progress& progress);
/// The teachers, then their combinations.
std::vector<Predictor> allPredictors(const SnapshotPtr& snapshot, Subject subject);

} // namespace tiebreak

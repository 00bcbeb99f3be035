#pragma once

#include "app/output/report/document.h"

namespace tiebreak {

struct ReportRequest {
    /// The name of the sample to report on. Empty means every sample.
    QString sample;
    /// The class that is reported in full; by default, the one that the sample was drawn for.
    std::optional<Subject> subject;
    /// The field by which records are divided into subgroups. The default is the first of groupingFields().
    QString groupField;
    IntervalKind interval = IntervalKind::Melded;
    /// The question on which the teachers are set against the reference. By default it is that of `subject`, or else
    /// firstReferenceQuestion().
    std::optional<Subject> evaluated;
};

Document makeReport(const SnapshotPtr& snapshot, const ReportRequest& request, const Progress& progress);

} // namespace tiebreak

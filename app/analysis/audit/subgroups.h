#pragma once

#include "app/analysis/audit/study.h"

namespace tiebreak {

struct Subgroup {
    QString label;
    QString query;
};

/// Lists a field's commonest values in the sample, and then the largest groups of which none was drawn. Throws
/// UsageError for a field that cannot group.
std::vector<Subgroup> subgroupsOf(const Study& study, const QString& fieldName, const Progress& progress);
/// Lists the source's fields by which records can be grouped, with the codebook's facets first.
std::vector<Field> groupingFields(const SnapshotPtr& snapshot);

} // namespace tiebreak

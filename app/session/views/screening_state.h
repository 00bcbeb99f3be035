#pragma once

#include "app/screening/flow.h"
#include "app/screening/searches.h"
#include "app/screening/stage_progress.h"

namespace tiebreak {

/// All that the Screening tab shows, as of one snapshot.
struct ScreeningState {
    ScreeningState(SnapshotPtr counted, const Progress& progress);

    SnapshotPtr snapshot;
    /// Empty unless the codebook has a question that decides inclusion.
    std::optional<Flow> flow;
    /// This member and those below are empty unless the review has two stages.
    std::vector<SearchCounts> searches;
    std::map<Stage, StageProgress> stages;
    /// The reports that were sought, those without a PDF first.
    ReportTable reports;
    Count withPdf = 0;
    /// The included reports, study by study, and a line for each.
    std::vector<Row> included;
    ReportTable studies;
};

using ScreeningStatePtr = std::shared_ptr<const ScreeningState>;

/// The first author's family name and the year, or else the record's id.
QString shortCitation(const Index& index, Row row);

} // namespace tiebreak

#pragma once

#include "app/review/store/event.h"

namespace tiebreak {

/// What a merge did to one label, so that it can be taken back.
struct MergeStep {
    RecordKey record = 0;
    std::string raterId;
    /// The label's own revision after the merge and before it.
    Revision revision = 0;
    Revision earlierRevision = 0;
    /// This is empty if the rater had no label.
    std::string earlierEntry;
};

/// The body of an event of the type MergeSteps, which has a line of JSON for each step.
std::string mergeStepsToText(const std::vector<MergeStep>& steps);
std::vector<MergeStep> mergeStepsFromText(std::string_view text);

} // namespace tiebreak

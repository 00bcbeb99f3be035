#pragma once

#include "app/source/formats/reading.h"
#include "app/source/index/decision_policy.h"
#include "app/source/index/layer.h"

namespace tiebreak {

/// Everything that an index depends on, apart from the bytes of the source.
struct IndexPlan {
    QString source;
    Reading reading;
    CodebookPtr codebook;
    const DecisionPolicy* policy = nullptr;
    std::vector<Layer> layers;
    /// Set this if records will only be looked up by id, so that their fields need no columns.
    bool isForIdsOnly = false;
};

} // namespace tiebreak

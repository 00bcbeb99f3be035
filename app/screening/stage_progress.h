#pragma once

#include "app/analysis/stats/agreement.h"
#include "app/base/report_table.h"
#include "app/screening/screeners.h"

namespace tiebreak {

/// How far the screeners of a stage have come, and how well they agree.
struct StageProgress {
    struct Screener {
        std::string name;
        Count done = 0;
        Count left = 0;
    };

    StageProgress(const Standings& standings, Stage stage);

    /// Gives the share of agreement and kappa in words. It is empty while no record has two decisions.
    QString describeAgreement() const;

    StageSetup setup;
    /// The stage's screeners, and then anyone else who has decided a record.
    std::vector<Screener> screeners;
    /// The agreement on whether to include, before adjudication. Maybe counts as Include.
    Agreement agreement;
    /// The works on which an adjudicator has settled a difference.
    Count adjudicated = 0;
    /// Those among them that all screeners excluded, but for different reasons.
    Count adjudicatedOnReason = 0;
    /// The works that were decided on one screener's word.
    Count decidedAlone = 0;
};

} // namespace tiebreak

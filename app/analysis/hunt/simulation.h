#pragma once

#include "app/analysis/hunt/ranker.h"
#include "app/analysis/hunt/stopping.h"

namespace tiebreak {

struct SimulationRequest {
    /// The field that says which records are positive.
    QString truth;
    QString query;
    /// The ids to read first. Without any, the seed draws one positive and one negative.
    QStringList start;
    std::uint64_t seed = 1;
    double recall = 0.95;
    double confidence = 0.95;
    bool withScores = false;
    /// The class whose scores are used. By default it is the one that the truth answers, or else the first.
    std::optional<Subject> subject;
};

struct Simulation {
    /// Every record, in the order in which it was read.
    Rows order;
    ReadingRecord reading;
    Count readTo95 = 0;
    std::optional<Count> stopAt;
    std::optional<double> recallAtStop;
};

/// Replays a hunt on records whose answers are known. The ranker learns an answer only when its record is read.
Simulation simulate(const SnapshotPtr& snapshot, const SimulationRequest& request, const Progress& progress);

} // namespace tiebreak

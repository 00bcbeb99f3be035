#pragma once

#include "app/base/progress.h"
#include "app/base/report_table.h"
#include "app/labels/standing.h"

namespace tiebreak {

/// One number of a flow, with the query for the records that it counts.
struct FlowCount {
    /// The key is the same in every language.
    std::string key;
    QString label;
    Count count = 0;
    QString query;
};

/// The counts of a PRISMA flow. They are sums of standings, so they always add up.
struct Flow {
    /// The default `flag` is screeningFlag().
    explicit Flow(const SnapshotPtr& snapshot, std::optional<QuestionIndex> flag = {}, const Progress& progress = {});

    const FlowCount& operator[](Standing standing) const { return byStanding.at(static_cast<std::size_t>(standing)); }
    /// The records that still wait for a screener or an adjudicator, at either stage.
    Count waiting() const;
    bool isFinished() const { return waiting() == 0 && possiblePairs == 0 && cautions.isEmpty(); }
    /// The lines that `flow` prints.
    std::vector<FlowCount> lines() const;
    ReportTable table() const;

    bool hasTwoStages = false;
    std::array<FlowCount, standingKeys.size()> byStanding;
    FlowCount identified;
    std::vector<FlowCount> databases;
    FlowCount awaiting;
    FlowCount screened;
    FlowCount sought;
    FlowCount assessed;
    /// The commonest comes first. The list is empty if the codebook asks for no reason.
    std::vector<FlowCount> reasons;
    FlowCount studies;
    /// The number of conflicts that are between the decisions on two copies of a record.
    Count contestedCopies = 0;
    Count possiblePairs = 0;
    /// Says which searches are missing, or were read only in part.
    QStringList cautions;
};

} // namespace tiebreak

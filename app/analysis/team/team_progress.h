#pragma once

#include "app/base/report_table.h"
#include "app/query/view.h"

#include <QDateTime>

#include <chrono>

namespace tiebreak {

/// How far an assignment has come. It reveals every coder's work, so never show it to a blind coder.
struct TeamProgress {
    struct Coder {
        std::string name;
        Count assigned = 0;
        Count done = 0;
        Count toRecheck = 0;
        /// The median time between two of their labels, without breaks. There is none until a few are timed.
        std::optional<std::chrono::duration<double>> pace;
        QDateTime lastLabel;
    };

    TeamProgress(const SnapshotPtr& snapshot, Assignment dealt, const Progress& progress);

    bool isFinished() const;
    QString summary() const;
    ReportTable codersTable() const;

    Assignment assignment;
    Count recordCount = 0;
    /// The records on which curators differ, and those of them that wait for an adjudicator.
    Count disputed = 0;
    Count conflicts = 0;
    std::vector<Coder> coders;
    ReportTable agreement;
    /// The classes on which curators differ, the commonest first.
    ReportTable differences;
};

} // namespace tiebreak

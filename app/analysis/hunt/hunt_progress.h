#pragma once

#include "app/analysis/hunt/ranker.h"
#include "app/analysis/hunt/stopping.h"
#include "app/base/report_table.h"

#include <set>

namespace tiebreak {

/// The final answer on the class. Where there is none, one curator's yes makes a positive. Earlier decisions that came
/// with the file do not count, and a record that no curator has answered gives nothing.
std::optional<bool> curatorsVerdict(const RecordLabels& labels, Subject subject);
/// Lists the records that have a curatorsVerdict(), in the order of the source.
std::vector<Judged> judgedRecords(const Snapshot& snapshot, Subject subject);

/// Where a hunt stands.
struct HuntProgress {
    /// Only the records that were read when the queue offered them.
    ReadingRecord reading;
    /// Those records, in that order.
    Rows inOrder;
    /// The records of the view that were labeled in some other way, and the positives among them.
    Count readOtherwise = 0;
    Count foundOtherwise = 0;
    double p = 1;
    /// Says in one sentence whether stopping is defensible.
    Message advice;
    bool isTestPassed = false;
    /// The unread records that were skipped or marked for later. They are likelier than the rest, so they bar stopping.
    Rows setAside;
    bool mayStop = false;

    QString describeCounts() const;
    /// Has a row for each positive, and one for the last record read.
    ReportTable asTable() const;
};

HuntProgress progressOf(const Snapshot& snapshot, const Hunt& hunt, const Selection& view);

} // namespace tiebreak

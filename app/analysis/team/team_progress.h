#pragma once

#include "app/base/report_table.h"
#include "app/query/view.h"

#include <QDateTime>

#include <chrono>

namespace tiebreak {

/// How far an assignment has come. It tells of every coder, so a blind one must not be shown it.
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

/// Matches the assignment's records, or one coder's share of them.
QString queryOf(const Assignment& assignment, const std::string& coder = {});
/// A coder's queue. A sample's records keep its shuffled order.
ViewSpec queueOf(const Snapshot& snapshot, const Assignment& assignment, const std::string& coder);
/// Returns the assignment whose share a view shows, or null. The query must be well-formed.
const Assignment* assignmentIn(const Snapshot& snapshot, const ViewSpec& spec);

/// Whether the view is of an assignment, or of the viewer's labels to check again.
bool isWorkList(const Snapshot& snapshot, const ViewSpec& spec);
/// Keeps a view of a whole sample to the coder's share, if they were dealt one.
ViewSpec withinShare(const Snapshot& snapshot, ViewSpec spec, const std::string& coder);

/// The coder's records that lack a complete label by them, or whose label they must check again.
Rows rowsLeftFor(const Snapshot& snapshot, const Assignment& assignment, const std::string& coder);

/// What one curator has left to do. It can be told from a blind snapshot.
struct OwnWork {
    /// The oldest assignment with records left for them, and the number of those.
    std::optional<Assignment> assignment;
    Count left = 0;
    Count toRecheck = 0;
    /// The labels to check again. Those of a sample come by themselves, so that its own questions are asked.
    ViewSpec recheckQueue;
    /// Whether any of those was given blind, and so must be checked blind.
    bool isRecheckBlind = false;
};

OwnWork ownWorkOf(const Snapshot& snapshot, const std::string& curator);

} // namespace tiebreak

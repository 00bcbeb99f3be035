#pragma once

#include "app/query/view.h"

/// The views in which a coder does their work.

namespace tiebreak {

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

/// What one curator has left to do. A blind snapshot is enough to work it out.
struct OwnWork {
    /// The oldest assignment with records left for them, and the number of those.
    std::optional<Assignment> assignment;
    Count left = 0;
    Count toRecheck = 0;
    /// The labels to check again. Those of a sample come by themselves, so that its own questions are asked.
    ViewSpec recheckQueue;
    /// Whether any label to check again was given blind, and so must be checked blind.
    bool isRecheckBlind = false;

    /// Whether the view is of the curator's share in that assignment, or in a later one.
    bool isShareShownIn(const Snapshot& snapshot, const ViewSpec& view) const;
};

OwnWork ownWorkOf(const Snapshot& snapshot, const std::string& curator);

/// Returns the newest assignment that has this coder, or null.
const Assignment* latestAssignmentOf(const Snapshot& snapshot, const std::string& coder);

} // namespace tiebreak

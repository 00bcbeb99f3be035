#pragma once

#include "app/base/report_table.h"
#include "app/review/merge/incoming.h"
#include "app/review/review.h"

namespace tiebreak {

struct MergeCounts {
    /// Where the rater had no label.
    Count added = 0;
    /// A later revision, which may be a removal.
    Count updated = 0;
    Count same = 0;
    /// A later revision is here already.
    Count older = 0;
    /// It differs from the label here, and neither is known to be later.
    Count differing = 0;
    Count invalid = 0;

    Count imported() const { return added + updated; }
};

/// What a merge does, or would do.
struct MergeOutcome {
    /// By the rater's name in `direct_labels`.
    std::map<std::string, MergeCounts> raters;
    MergeCounts total;
    QStringList unknownIds;
    /// The invalid labels and the differing ones, each with its file and line.
    std::vector<Problem> rejected;
    /// What to know of the file as a whole.
    QStringList cautions;

    ReportTable byRater() const;
    QString summary(bool isPreview = false) const;
};

MergeOutcome previewMerge(const Snapshot& snapshot, const Incoming& incoming, const MergeRequest& request);
/// Stores all of it or nothing.
MergeOutcome merge(Review& review, const Incoming& incoming, const MergeRequest& request);

} // namespace tiebreak

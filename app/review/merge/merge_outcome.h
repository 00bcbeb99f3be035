#pragma once

#include "app/base/report_table.h"
#include "app/source/index/problem.h"

#include <map>

namespace tiebreak {

struct MergeCounts {
    /// The rater had no label here.
    Count added = 0;
    /// The file has a later revision, which may be a removal.
    Count updated = 0;
    Count same = 0;
    /// A later revision is here already.
    Count older = 0;
    /// The file's label differs from the one here, and neither is known to be later.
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
    /// What the user should know about the file as a whole.
    std::vector<Message> cautions;
    /// Whether the review gains anything, which may be work other than labels.
    bool changesReview = false;

    ReportTable byRater() const;
    QString summary(bool isPreview = false) const;
};

} // namespace tiebreak

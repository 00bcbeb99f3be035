#pragma once

#include "app/labels/snapshot.h"

namespace tiebreak {

/// Makes snapshots from which every machine's output, every field that the codebook does not allow, the strata and
/// other raters' labels are absent. Whatever reads only such a snapshot cannot leak them.
class Blinder {
public:
    /// `viewer` is a rater's id. A curator sees their own labels, and an adjudicator those of all people but the
    /// outsiders of a sample. With an empty id, no labels are left.
    explicit Blinder(std::string viewer = {}) : viewer_(std::move(viewer)) {}

    /// Reuses the previous result for whatever has not changed since the last call.
    SnapshotPtr blind(const SnapshotPtr& whole);

private:
    std::string viewer_;
    SnapshotPtr lastWhole_;
    SnapshotPtr lastBlind_;
};

} // namespace tiebreak

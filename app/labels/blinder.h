#pragma once

#include "app/labels/snapshot.h"

namespace tiebreak {

/// Makes snapshots from which every machine's output, every field that the codebook does not allow, the strata and
/// other raters' labels are absent. Whatever reads only such a snapshot cannot leak them.
class Blinder {
public:
    /// A curator keeps their own labels, and an adjudicator those of all people. Nobody's stay if it is empty.
    explicit Blinder(std::string viewer = {}) : viewer_(std::move(viewer)) {}

    /// Works only on what has changed since the last call.
    SnapshotPtr blind(const SnapshotPtr& whole);

private:
    bool shows(std::string_view raterId) const;
    RecordLabels visiblePart(const RecordLabels& labels) const;

    std::string viewer_;
    SnapshotPtr lastWhole_;
    SnapshotPtr lastBlind_;
};

} // namespace tiebreak

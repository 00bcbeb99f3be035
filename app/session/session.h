#pragma once

#include "app/session/labeler.h"
#include "app/session/writer.h"

namespace tiebreak {

/// Everything that a window holds of one open source.
struct Session {
    explicit Session(ReviewPtr opened) : review(std::move(opened)) {}

    const SnapshotPtr& snapshot() const { return navigator.snapshot(); }
    const Codebook& codebook() const { return snapshot()->codebook(); }
    const QString& source() const { return review.review()->source(); }

    bool isPreview() const { return review.state().notes->isPreview; }

    LiveReview review;
    Navigator navigator{review};
    Labeler labeler{review, navigator};
    Writer writer{review};
};

} // namespace tiebreak

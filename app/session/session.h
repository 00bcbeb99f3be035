#pragma once

#include "app/session/abstract_fetcher.h"
#include "app/session/labeler.h"
#include "app/session/team_connection.h"
#include "app/session/write_back_scheduler.h"

namespace tiebreak {

/// Everything that a window holds of one open source.
struct Session {
    explicit Session(ReviewPtr opened) : review(std::move(opened)) {}

    /// The snapshot has only what the mode allows the curator to see.
    const SnapshotPtr& snapshot() const { return navigator.snapshot(); }
    const Codebook& codebook() const { return snapshot()->codebook(); }
    const QString& source() const { return review.review()->source(); }
    /// Returns a path for a new file in the source's folder: the source's name without its extensions, then `ending`.
    QString besideSource(const QString& ending) const;
    Mode mode() const { return labeler.mode(); }

    /// Returns the index from which the charts take their scores.
    const Index& predictions() const
    {
        return *(mode() == Mode::LabelFirst ? review.unblinded().snapshot : snapshot())->index;
    }
    std::optional<Row> chartedRow() const
    {
        return mode() != Mode::LabelFirst || labeler.isRevealed() ? navigator.current() : std::nullopt;
    }

    bool isPreview() const { return review.state().notes->isPreview; }

    /// Starts storing drafts and notes now, instead of after the usual pause.
    void flush()
    {
        labeler.flushDraft();
        exposure.flush();
    }

    LiveReview review;
    Navigator navigator{review};
    Exposure exposure{review};
    Labeler labeler{review, navigator, exposure};
    WriteBackScheduler writeBack{review};
    AbstractFetcher abstracts{review};
    TeamConnection team{review};
};

} // namespace tiebreak

#pragma once

#include "app/analysis/hunt/hunt_progress.h"
#include "app/query/view.h"

namespace tiebreak {

/// The sort by which a view asks for the order of a hunt.
QString huntSort(const Codebook& codebook, Subject subject);
/// Finds the class that a Hunt's `subject` names. There is none if the codebook has lost it.
std::optional<Subject> subjectOf(const Codebook& codebook, const QString& key);
/// Returns the stored hunt on this class and query, or else a new one with the targets of another on that class.
Hunt huntFor(const Snapshot& snapshot, Subject subject, const QString& query);
/// Returns the hunt that a view's sort asks for. An adjudicator has none, and nor does a sample, which must keep its
/// random order.
std::optional<Hunt> huntOf(const Snapshot& snapshot, const ViewSpec& spec);

/// Reads the text of a view, and of every record that has been labeled.
std::shared_ptr<const Ranker> makeRanker(const Snapshot& snapshot, const Hunt& hunt, const Selection& view,
                                         const Progress& progress);
Ranking rankUnread(const SnapshotPtr& snapshot, const Hunt& hunt, const Ranker& ranker, const Progress& progress);

/// A hunt as it stood when a view was last put in its order.
struct HuntOrder {
    Hunt hunt;
    Subject subject;
    std::shared_ptr<const Ranker> ranker;
    Lesson lesson;
    HuntProgress progress;
    /// The view begins with this many records that have been read. The ranking follows them.
    std::size_t readCount = 0;

    /// Says in words what raised the record.
    QString explain(const Snapshot& snapshot, Row row) const;
};

HuntOrder putInOrder(View& view, const SnapshotPtr& snapshot, const Hunt& hunt, std::shared_ptr<const Ranker> ranker,
                     const Progress& progress);

} // namespace tiebreak

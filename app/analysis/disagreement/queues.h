#pragma once

#include "app/analysis/disagreement/mistakes.h"
#include "app/query/view.h"

namespace tiebreak {

/// A suggested order in which to label records. It is an ordinary view, so it does not change while records are
/// labeled.
struct Queue {
    enum class Kind : std::uint8_t { LargestGap, Split, NearThreshold, OffPeak, Mistakes, Random };

    Kind kind = Kind::LargestGap;
    QString name;
    QString explanation;
    QString sort;
    bool descending = false;
    /// The terms that the queue adds to the query.
    QStringList terms;
    /// This is set for Kind::Mistakes.
    std::optional<MistakeQueue> mistakes;
};

Queue queueFor(const SnapshotPtr& snapshot, const MistakeQueue& mistakes);
/// Lists the queues that make sense with this source's teachers and labels. The view's own is among them, and the
/// others take its seed or its question.
std::vector<Queue> queuesFor(const SnapshotPtr& snapshot, const ViewSpec& spec);
/// Returns the seed of the view's random order, or 1 if its order is not random.
std::uint64_t seedOf(const ViewSpec& spec);
std::optional<Queue> queueOf(const SnapshotPtr& snapshot, const ViewSpec& spec);
/// Replaces the view's queue with `queue`. Without one, the view returns to the order of the source.
ViewSpec withQueue(const SnapshotPtr& snapshot, const ViewSpec& spec, const std::optional<Queue>& queue);
/// The view's query, without the terms that keep it to a teacher's mistakes. Figures of those alone would mean nothing.
QString queryBehindMistakes(const SnapshotPtr& snapshot, const ViewSpec& spec);

/// Explains why this record has its place in the queue.
QString reasonFor(const SnapshotPtr& snapshot, Row row, const Queue& queue);

} // namespace tiebreak

#pragma once

#include "app/query/view.h"

namespace tiebreak {

/// A suggested order in which to label records. It is an ordinary view, so it does not change while records are
/// labeled.
struct Queue {
    enum class Kind : std::uint8_t { LargestGap, Split, NearThreshold, OffPeak, Random };

    Kind kind = Kind::LargestGap;
    QString name;
    QString explanation;
    QString sort;
    bool descending = false;
    /// The term that the queue adds to the query. It may be empty.
    QString term;
};

/// Lists the queues that make sense with this codebook's teachers.
std::vector<Queue> queuesFor(const Codebook& codebook, std::uint64_t seed);
/// Returns the seed of the view's random order, or 1 if its order is not random.
std::uint64_t seedOf(const ViewSpec& spec);
std::optional<Queue> queueOf(const Codebook& codebook, const ViewSpec& spec);
/// Replaces the view's queue with `queue`. Without one, the view returns to the order of the source.
ViewSpec withQueue(const Codebook& codebook, const ViewSpec& spec, const std::optional<Queue>& queue);

/// Explains why this record has its place in the queue.
QString reasonFor(const Index& index, Row row, Queue::Kind kind);

} // namespace tiebreak

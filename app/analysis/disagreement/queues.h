#pragma once

#include "app/query/view.h"

namespace tiebreak {

/// An order to work in. It is an ordinary view, so it holds still while records are labeled.
struct Queue {
    enum class Kind : std::uint8_t { LargestGap, Split, NearThreshold, OffPeak, Random };

    Kind kind = Kind::LargestGap;
    QString name;
    QString explanation;
    QString sort;
    bool descending = false;
    /// Added to the query; may be empty.
    QString term;
};

/// Those that make sense with this codebook's teachers.
std::vector<Queue> queuesFor(const Codebook& codebook, std::uint64_t seed);
/// The seed of a random order; else 1.
std::uint64_t seedOf(const ViewSpec& spec);
std::optional<Queue> queueOf(const Codebook& codebook, const ViewSpec& spec);
/// Leaves the queue that `spec` is in for another, or for the order of the source.
ViewSpec withQueue(const Codebook& codebook, const ViewSpec& spec, const std::optional<Queue>& queue);

/// Why this record has its place in the queue.
QString reasonFor(const Index& index, Row row, Queue::Kind kind);

} // namespace tiebreak

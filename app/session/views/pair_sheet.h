#pragma once

#include "app/labels/snapshot.h"

namespace tiebreak {

/// Two records side by side, with the words that only one of them has.
struct PairSheet {
    struct Side {
        QString text;
        /// The start and the length of each word that the other side lacks.
        std::vector<std::pair<qsizetype, qsizetype>> differences;
    };

    struct Line {
        QString label;
        std::array<Side, 2> sides;
    };

    std::vector<Line> lines;
};

PairSheet makePairSheet(const SnapshotPtr& snapshot, RowPair rows);

enum class PairKind : std::uint8_t { Possible, Joined, KeptApart };

/// A group is listed as its first record with each of the others.
std::vector<RowPair> pairsOf(const Snapshot& snapshot, PairKind kind);

} // namespace tiebreak

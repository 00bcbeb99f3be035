#pragma once

#include "app/source/index/table.h"

#include <unordered_map>

namespace tiebreak {

/// The lower row comes first.
using RowPair = std::pair<Row, Row>;

struct PairDecision {
    RowPair rows;
    bool isSame = false;
};

/// Sorts rows into groups, one pair at a time.
class Groups {
public:
    /// Does nothing, and returns false, if the groups are kept apart.
    bool join(RowPair rows);
    /// Does nothing if the rows are in one group already.
    void keepApart(RowPair rows);
    /// An earlier decision gives way to a later one, so the latest must come first.
    void follow(std::span<const PairDecision> decisions);

    bool hasOthers(Row row) const { return nodes_[rootOf(row)].size > 1; }
    /// The lowest row of the row's group, or the row itself if it is alone.
    Row firstOf(Row row) const { return hasOthers(row) ? nodes_[rootOf(row)].first : row; }
    /// The rows of the row's group, in order.
    std::vector<Row> membersOf(Row row) const;
    /// Up to `most` rows of the row's group, in any order.
    std::vector<Row> someOf(Row row, std::size_t most) const;
    /// The number of rows that are in a group of two or more.
    std::size_t groupedCount() const;
    bool areTogether(RowPair rows) const { return firstOf(rows.first) == firstOf(rows.second); }
    bool areKeptApart(RowPair rows) const;
    /// The groups of two or more rows, in order.
    std::vector<std::vector<Row>> all() const;

private:
    using NodeIndex = std::uint32_t;

    /// The nodes of a group form a ring. Its root has the first row and the size.
    struct Node {
        Row row = 0;
        NodeIndex next = 0;
        NodeIndex root = 0;
        Row first = 0;
        std::uint32_t size = 1;
    };

    NodeIndex rootOf(Row row) const { return row < places_.size() ? nodes_[places_[row]].root : 0; }
    NodeIndex rootMadeFor(Row row);

    /// Node 0 stands for every row that has no node of its own.
    std::vector<Node> nodes_ = std::vector<Node>(1);
    std::vector<NodeIndex> places_;
    /// By the root of each group, the rows that it may not be joined with.
    std::unordered_multimap<NodeIndex, Row> keptApart_;
};

} // namespace tiebreak

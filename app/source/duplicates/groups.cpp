#include "app/source/duplicates/groups.h"

#include <algorithm>

namespace tiebreak {

Groups::NodeIndex Groups::rootMadeFor(Row row)
{
    if (row >= places_.size())
        places_.resize(std::size_t{row} + 1);
    if (places_[row] == 0) {
        places_[row] = static_cast<NodeIndex>(nodes_.size());
        nodes_.push_back({row, places_[row], places_[row], row});
    }
    return rootOf(row);
}

bool Groups::join(RowPair rows)
{
    if (areKeptApart(rows))
        return false;
    NodeIndex larger = rootMadeFor(rows.first);
    NodeIndex smaller = rootMadeFor(rows.second);
    if (larger == smaller)
        return true;
    if (nodes_[larger].size < nodes_[smaller].size)
        std::swap(larger, smaller);
    for (NodeIndex at = smaller; nodes_[at].root != larger; at = nodes_[at].next)
        nodes_[at].root = larger;
    std::swap(nodes_[larger].next, nodes_[smaller].next);
    nodes_[larger].first = std::min(nodes_[larger].first, nodes_[smaller].first);
    nodes_[larger].size += nodes_[smaller].size;
    while (auto entry = keptApart_.extract(smaller))
        keptApart_.emplace(larger, entry.mapped());
    return true;
}

void Groups::keepApart(RowPair rows)
{
    if (areTogether(rows))
        return;
    keptApart_.emplace(rootMadeFor(rows.first), rows.second);
    keptApart_.emplace(rootMadeFor(rows.second), rows.first);
}

void Groups::follow(std::span<const PairDecision> decisions)
{
    for (const PairDecision& decision : decisions) {
        if (decision.isSame)
            join(decision.rows);
        else
            keepApart(decision.rows);
    }
}

std::size_t Groups::groupedCount() const
{
    return std::ranges::count_if(nodes_, [this](const Node& node) { return nodes_[node.root].size > 1; });
}

bool Groups::areKeptApart(RowPair rows) const
{
    if (keptApart_.empty())
        return false;
    const auto [begin, end] = keptApart_.equal_range(rootOf(rows.first));
    return std::any_of(begin, end, [&](const auto& entry) { return areTogether({entry.second, rows.second}); });
}

std::vector<Row> Groups::membersOf(Row row) const
{
    std::vector<Row> rows = someOf(row, nodes_.size());
    std::ranges::sort(rows);
    return rows;
}

std::vector<Row> Groups::someOf(Row row, std::size_t most) const
{
    std::vector<Row> rows{row};
    if (!hasOthers(row))
        return rows;
    for (NodeIndex at = nodes_[places_[row]].next; at != places_[row] && rows.size() < most; at = nodes_[at].next)
        rows.push_back(nodes_[at].row);
    return rows;
}

std::vector<std::vector<Row>> Groups::all() const
{
    std::vector<std::vector<Row>> lists;
    for (Row row = 0; row < places_.size(); ++row) {
        if (hasOthers(row) && firstOf(row) == row)
            lists.push_back(membersOf(row));
    }
    return lists;
}

} // namespace tiebreak

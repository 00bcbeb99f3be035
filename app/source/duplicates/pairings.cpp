#include "app/source/duplicates/pairings.h"

#include <set>

namespace tiebreak {
namespace {

Duplicates groupMatches(const Matches& matches, const std::vector<PairDecision>& decisions)
{
    Duplicates found;
    found.groups.follow(decisions);
    for (const RowPair& pair : matches.sure)
        found.groups.join(pair);
    std::set<RowPair> listed;
    for (const RowPair& pair : matches.possible) {
        const RowPair firsts = std::minmax({found.groups.firstOf(pair.first), found.groups.firstOf(pair.second)});
        if (firsts.first != firsts.second && !found.groups.areKeptApart(pair) && listed.insert(firsts).second)
            found.possible.push_back(pair);
    }
    return found;
}

} // namespace

Groups Duplicates::atWorst() const
{
    Groups joined = groups;
    for (const RowPair& pair : possible)
        joined.join(pair);
    return joined;
}

Pairings::Pairings(const Index& index, Decisions decisions, const Pairings* before)
    : comparison_(before && before->isAbout(index) ? before->comparison_ : std::make_shared<Comparison>()),
      decisions_(std::move(decisions))
{
    if (!comparison_->index)
        comparison_->index = index.withoutFiles();
}

const Matches& Pairings::matches(const Progress& progress) const
{
    if (!comparison_->isDone) {
        const std::scoped_lock lock(comparison_->mutex);
        if (!comparison_->isDone)
            comparison_->matches = findMatches(*comparison_->index, progress);
        comparison_->isDone = true;
    }
    return comparison_->matches;
}

const Duplicates& Pairings::duplicates(const Progress& progress) const
{
    const Matches& found = matches(progress);
    std::call_once(isGrouped_, [&] { duplicates_ = groupMatches(found, decisions_.works); });
    return duplicates_;
}

const Groups& Pairings::studies() const
{
    const Groups& works = duplicates().groups;
    std::call_once(isLinked_, [&] {
        for (const PairDecision& decision : decisions_.studies) {
            for (const Row row : {decision.rows.first, decision.rows.second}) {
                for (const Row copy : works.membersOf(row))
                    studies_.join({row, copy});
            }
        }
        studies_.follow(decisions_.studies);
    });
    return studies_;
}

} // namespace tiebreak

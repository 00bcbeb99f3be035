#pragma once

#include "app/source/duplicates/matches.h"

#include <mutex>

namespace tiebreak {

struct Duplicates {
    Groups groups;
    /// The pairs that a person has yet to settle: one for any two groups, the likeliest first.
    std::vector<RowPair> possible;

    /// The groups as they would be if every possible pair were one work.
    Groups atWorst() const;
};

/// Which records are one work, and which works are one study, by the records themselves and by people's decisions.
/// The records are compared when that is first needed. Any thread may use it.
class Pairings {
public:
    /// In each list, the latest comes first.
    struct Decisions {
        std::vector<PairDecision> works;
        std::vector<PairDecision> studies;
    };

    /// Reuses the comparison of `before` if that covers the same rows. `before` may be null.
    explicit Pairings(const Index& index, Decisions decisions = {}, const Pairings* before = nullptr);

    const Decisions& decisions() const { return decisions_; }
    bool isAbout(const Index& index) const { return comparison_->index->sharesRowsWith(index); }
    /// Whether duplicates() would return without comparing the records, which may take seconds.
    bool isKnown() const { return comparison_->isDone; }
    const Duplicates& duplicates(const Progress& progress = {}) const;
    /// Each group has all the records of a study's reports.
    const Groups& studies() const;

private:
    struct Comparison {
        IndexPtr index;
        std::mutex mutex;
        std::atomic<bool> isDone = false;
        Matches matches;
    };

    const Matches& matches(const Progress& progress) const;

    std::shared_ptr<Comparison> comparison_;
    Decisions decisions_;
    mutable std::once_flag isGrouped_;
    mutable Duplicates duplicates_;
    mutable std::once_flag isLinked_;
    mutable Groups studies_;
};

using PairingsPtr = std::shared_ptr<const Pairings>;

} // namespace tiebreak

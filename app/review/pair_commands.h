#pragma once

#include "app/review/transaction.h"

namespace tiebreak {

/// The commands by which people join or part records.

enum class Bond : bool { Work, Study };

/// Decides whether pairs of records are one work, or reports of one study. The latest decision wins.
struct DecidePairs {
    using Pair = std::pair<RecordIdentity, RecordIdentity>;

    Bond bond = Bond::Work;
    std::vector<Pair> pairs;
    /// Without a value, the decisions on these very pairs are withdrawn.
    std::optional<bool> isSame;
    QString curator;

    void applyTo(Transaction& transaction) const;
};

/// Joins the records, or parts each of them from all the others. One record alone is parted from the rest of its group.
DecidePairs decisionOn(const Snapshot& snapshot, Bond bond, const std::vector<Row>& rows, bool isSame,
                       const QString& curator);

/// The commands that would put back what the snapshot says of the pairs that `command` decides.
std::vector<DecidePairs> inverseOf(const Snapshot& snapshot, const DecidePairs& command);

/// Returns the pairings under `settings`. They are those of `before` if nothing that they depend on has changed.
PairingsPtr pairingsFor(const Index& index, const Settings& settings, const ReviewState& before);

} // namespace tiebreak

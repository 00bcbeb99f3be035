#pragma once

#include "app/base/numbers.h"
#include "app/review/transaction.h"

namespace tiebreak {

inline constexpr Count mostSeats = 500000;

/// The number of records of each coder, in the order in which they were named.
using Shares = std::vector<std::pair<std::string, Count>>;

/// Returns the names as this review spells them. Throws UsageError if there is none, or one comes twice.
std::vector<std::string> codersNamed(const Snapshot& snapshot, const std::vector<std::string>& typed);

struct DealOutcome {
    Shares shares;
    Count recordCount = 0;
    Message caution;
};

/// Deals the records of the design's frame, so that shares differ by at most one and coders meet in varied pairs. The
/// result depends on the seed and the ids, and not on the machine or the order of the source. Throws UsageError.
struct Assign {
    Assignment design;
    /// A pilot takes only this many records: the first of a sample, or else a random few.
    Count most = std::numeric_limits<Count>::max();

    DealOutcome applyTo(Transaction& transaction) const;
    /// Deals without storing anything.
    DealOutcome plan(const SnapshotPtr& snapshot, const Progress& progress) const;
};

/// Gives records that a coder has not begun to others, from the end of that coder's queue. Throws UsageError.
struct MoveWork {
    QString assignment;
    QString from;
    QStringList to;
    Count most = mostSeats;

    /// Returns how many records each coder in `to` got. A record is not moved if they all have it already.
    Shares applyTo(Transaction& transaction) const;
};

/// Removes an assignment, and keeps the labels of its records.
struct RemoveAssignment {
    QString name;

    void applyTo(Transaction& transaction) const;
};

QString describe(const Shares& shares);

} // namespace tiebreak

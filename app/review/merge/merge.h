#pragma once

#include "app/review/merge/incoming.h"
#include "app/review/merge/merge_outcome.h"
#include "app/review/transaction.h"

namespace tiebreak {

/// Takes in the labels of another file. A review file's events are joined with ours as they are. Any other label is
/// weighed against ours by its revision.
struct Merge {
    const Incoming* incoming = nullptr;
    MergeRequest request;

    MergeOutcome applyTo(Transaction& transaction) const;
};

} // namespace tiebreak

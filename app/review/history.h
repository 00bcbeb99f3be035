#pragma once

#include "app/labels/snapshot.h"
#include "app/review/store/review_store.h"

namespace tiebreak {

/// Every version of a record's labels, oldest first, followed by the entries that only the source has.
Events historyOf(const Snapshot& snapshot, const ReviewStore& store, const RecordIdentity& record);

} // namespace tiebreak

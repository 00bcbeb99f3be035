#pragma once

#include "app/query/matchers.h"
#include "app/query/syntax.h"

namespace tiebreak {

/// Gives a query's names their meaning in one snapshot. Throws QueryError.
Matcher compileQuery(const SnapshotPtr& snapshot, const QString& query);

} // namespace tiebreak

#pragma once

#include "app/query/matchers.h"
#include "app/query/syntax.h"

namespace tiebreak {

/// Resolves a query's names against one snapshot, and returns the test for its records. Throws QueryError.
Matcher compileQuery(const SnapshotPtr& snapshot, const QString& query);

} // namespace tiebreak

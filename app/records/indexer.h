#pragma once

#include "app/base/progress.h"
#include "app/records/decision_policy.h"
#include "app/records/index.h"

namespace tiebreak {

/// Reads a source in one pass, on all cores. Throws when it holds no readable record.
IndexPtr buildIndex(const QString& source, const CodebookPtr& codebook, const DecisionPolicy* policy,
                    const Progress& progress);

/// The bytes of the first few records, by which a codebook is chosen.
std::vector<std::string> firstRecords(const QString& source, std::size_t count);

} // namespace tiebreak

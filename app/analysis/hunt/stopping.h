#pragma once

#include "app/base/numbers.h"

#include <optional>
#include <vector>

/// Callaghan and Müller-Hansen's test of the claim that recall is still below a target.
namespace tiebreak {

struct ReadingRecord {
    /// For each positive, in order, how many records had been read once it was.
    std::vector<Count> finds;
    Count read = 0;
    Count unread = 0;
};

/// The fewest unread positives with which the target would be missed.
Count missesThatFail(Count found, double recall);
/// The p-value of "recall is below the target".
double stoppingP(const ReadingRecord& record, double recall);
/// How many more records must be read without a find until the test allows stopping. It is 0 if it does already.
Count readsUntilStop(const ReadingRecord& record, double recall, double confidence);
/// For a run that went to the end, the number read when stopping was first allowed. There is none if that took all.
std::optional<Count> firstStop(const ReadingRecord& whole, double recall, double confidence);

} // namespace tiebreak

#pragma once

#include "app/base/message.h"
#include "app/base/share_interval.h"

#include <span>

namespace tiebreak {

/// The counts that one stratum contributes to a share x / (x + y).
struct StratumCounts {
    QString name;
    Count size = 0;
    /// The drawn records with a final answer, whether they count as x, as y or as neither.
    Count resolved = 0;
    Count x = 0;
    Count y = 0;
    /// Whether a record that was not drawn could count as x, and as y.
    bool xCanExist = true;
    bool yCanExist = true;
};

enum class IntervalKind : std::uint8_t { Melded, KornGraubard };

struct Estimate {
    std::optional<double> value;
    std::optional<double> standardError;
    /// The melded gamma interval, at 95%.
    std::optional<ShareInterval> interval;
    std::optional<ShareInterval> kornGraubard;
    /// The records in the sample that count as x, and as y.
    Count x = 0;
    Count y = 0;
    /// Whether some stratum has only one record with a final answer.
    bool isProvisional = false;
    /// Why there is no value.
    Message undefinedReason;
    /// Whether no record that was left uncoded could have counted.
    bool isExact = false;
    IntervalKind leading = IntervalKind::Melded;

    /// Where Korn and Graubard's should lead but does not exist, the melded one stands in.
    std::optional<ShareInterval> leadingInterval() const
    {
        return leading == IntervalKind::KornGraubard && kornGraubard ? kornGraubard : interval;
    }
};

/// The design-weighted share. docs/statistics.md has the formulas. `whenEmpty` is the reason if no record is x or y.
Estimate estimateShare(std::span<const StratumCounts> strata, const Message& whenEmpty);

/// A stratum before the draw, with the share of its records that is expected to be in the class.
struct PlannedStratum {
    Count size = 0;
    Count drawn = 0;
    double share = 0;
};

/// The estimate that a sample would give if each stratum's draws had exactly the expected share.
Estimate expectedEstimate(std::span<const PlannedStratum> strata);

} // namespace tiebreak

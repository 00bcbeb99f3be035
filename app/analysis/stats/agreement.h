#pragma once

#include "app/base/message.h"
#include "app/base/numbers.h"

#include <QStringList>

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace tiebreak {

/// Counts the records for each combination of classes that the raters chose.
struct Ratings {
    /// Stands for an abstention or a missing answer, which is not a class.
    static constexpr int none = -1;

    QStringList classes;
    std::size_t raterCount = 0;
    /// The key holds each rater's class, and the value is the number of records.
    std::map<std::vector<int>, Count> patterns;
};

struct Agreement {
    /// The records that at least two raters answered.
    Count n = 0;
    std::optional<double> observed;
    /// This is set only when there are exactly two raters.
    std::optional<double> cohenKappa;
    std::optional<double> cohenError;
    /// When answers are missing, this is Gwet's generalization.
    std::optional<double> fleissKappa;
    std::optional<double> krippendorffAlpha;
    std::optional<double> gwetAc1;
    /// Rows are the first rater's classes. It is empty for more than two raters.
    std::vector<std::vector<Count>> matrix;
    /// Why the kappas are undefined, if they are.
    Message undefinedReason;
};

Agreement measureAgreement(const Ratings& ratings);

} // namespace tiebreak

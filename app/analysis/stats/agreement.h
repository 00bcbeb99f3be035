#pragma once

#include "app/base/message.h"
#include "app/base/numbers.h"

#include <QStringList>

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace tiebreak {

/// Who put how many records into which class.
struct Ratings {
    /// Stands for an abstention or a missing answer, which is not a class.
    static constexpr int none = -1;

    QStringList classes;
    std::size_t raterCount = 0;
    /// From each rater's class to the number of records.
    std::map<std::vector<int>, Count> patterns;
};

struct Agreement {
    /// The records that at least two raters answered.
    Count n = 0;
    std::optional<double> observed;
    /// For two raters only.
    std::optional<double> cohenKappa;
    std::optional<double> cohenError;
    /// With missing answers, Gwet's generalization.
    std::optional<double> fleissKappa;
    std::optional<double> krippendorffAlpha;
    std::optional<double> gwetAc1;
    /// Rows are the first rater's classes. Empty for more than two raters.
    std::vector<std::vector<Count>> matrix;
    /// Why the kappas are undefined, if they are.
    Message undefinedReason;
};

Agreement measureAgreement(const Ratings& ratings);

} // namespace tiebreak

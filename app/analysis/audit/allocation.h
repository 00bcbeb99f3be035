#pragma once

#include "app/base/numbers.h"

namespace tiebreak {

/// Deals `total` draws to the strata as near to their weights as whole numbers allow. None gets less than `minimum`
/// or more than it holds. The total must lie between what those two limits add up to.
std::vector<Count> apportion(const std::vector<Count>& sizes, const std::vector<double>& weights, Count total,
                             Count minimum);

} // namespace tiebreak

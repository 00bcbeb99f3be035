#pragma once

#include "app/base/numbers.h"

namespace tiebreak {

struct ShareInterval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% interval.
ShareInterval wilsonInterval(Count hits, Count n);

} // namespace tiebreak

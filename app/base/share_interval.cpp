#include "app/base/share_interval.h"

#include <cmath>

namespace tiebreak {

ShareInterval wilsonInterval(Count hits, Count n)
{
    constexpr double z = 1.959963984540054;
    if (n == 0)
        return {};
    const auto yes = static_cast<double>(hits);
    const auto all = static_cast<double>(n);
    const double center = (yes + z * z / 2) / (all + z * z);
    const double reach = z * std::sqrt(yes * (all - yes) / all + z * z / 4) / (all + z * z);
    return {hits == 0 ? 0 : center - reach, hits == n ? 1 : center + reach};
}

} // namespace tiebreak

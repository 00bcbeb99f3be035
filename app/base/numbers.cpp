#include "app/base/numbers.h"

#include "app/base/tr.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace tiebreak {

QString formatCount(Count count)
{
    return QLocale().toString(qulonglong{count});
}

QString formatShare(double share)
{
    const auto percent = [](double value) {
        return Tr::tr("%1%").arg(QLocale().toString(100 * value, 'f', value == 0 || value == 1 ? 0 : 1));
    };
    if (share > 0 && share < 0.0005)
        return '<' + percent(0.001);
    return share < 1 && share >= 0.9995 ? '>' + percent(0.999) : percent(share);
}

QString formatPreciseShare(double share)
{
    constexpr int mostDecimals = 5;
    const double margin = 100 * std::min(share, 1 - share);
    const int decimals =
        margin <= 0 ? 0 : std::clamp(1 - static_cast<int>(std::floor(std::log10(margin))), 1, mostDecimals);
    const double step = std::pow(10, -mostDecimals);
    const auto percent = [&](double value) { return Tr::tr("%1%").arg(QLocale().toString(value, 'f', decimals)); };
    if (margin > 0 && margin < step)
        return share < 0.5 ? '<' + percent(step) : '>' + percent(100 - step);
    return percent(100 * share);
}

QString formatTick(double share)
{
    return Tr::tr("%1%").arg(QLocale().toString(100 * share, 'g', 3));
}

QString formatPValue(double p)
{
    constexpr double least = 0.001;
    return p < least ? "< " + formatScore(least) : "= " + formatScore(p);
}

QString formatScore(double score)
{
    return QLocale().toString(score, 'f', 3);
}

} // namespace tiebreak

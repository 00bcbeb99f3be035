#include "app/session/pace.h"

#include "app/base/tr.h"

#include <cmath>
#include <numeric>

namespace tiebreak {
namespace {

QString roughly(Pace::Seconds time)
{
    constexpr long long minutesInHour = 60;
    const long long minutes = std::chrono::ceil<std::chrono::minutes>(time).count();
    if (minutes < minutesInHour)
        return Tr::tr("%1 min").arg(minutes);
    if (minutes < 10 * minutesInHour)
        return Tr::tr("%1 h %2 min").arg(minutes / minutesInHour).arg(minutes % minutesInHour);
    return Tr::tr("%L1 h").arg((minutes + minutesInHour / 2) / minutesInHour);
}

} // namespace

void Pace::noteSave(Clock::time_point time)
{
    constexpr std::chrono::minutes shortestBreak(5);
    constexpr std::size_t mostRemembered = 50;
    if (lastSave_ && time - *lastSave_ < shortestBreak)
        times_.emplace_back(time - *lastSave_);
    if (times_.size() > mostRemembered)
        times_.pop_front();
    lastSave_ = time;
}

std::optional<Pace::Seconds> Pace::perRecord() const
{
    constexpr std::size_t fewest = 3;
    if (times_.size() < fewest)
        return std::nullopt;
    return std::accumulate(times_.begin(), times_.end(), Seconds()) / times_.size();
}

QString Pace::describe(std::size_t left) const
{
    const std::optional<Seconds> each = perRecord();
    if (!each)
        return {};
    const QString pace = Tr::tr("%1 s a record").arg(std::max(1L, std::lround(each->count())));
    return left == 0 ? pace : Tr::tr("about %1 to go, at %2").arg(roughly(*each * left), pace);
}

} // namespace tiebreak

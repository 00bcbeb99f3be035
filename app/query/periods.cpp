#include "app/query/periods.h"

#include "app/base/text.h"
#include "app/base/tr.h"

#include <QLocale>

namespace tiebreak {
namespace {

Period daysFrom(QDate first, QDate after)
{
    return {first.startOfDay(), after.startOfDay()};
}

std::optional<QDate> dayNamed(const QString& text, QDate today)
{
    constexpr int daysInWeek = 7;
    const auto isOneOf = [word = folded(text.toStdString())](const QString& english, const QString& local) {
        return word == folded(english.toStdString()) || word == folded(local.toStdString());
    };
    if (isOneOf("today", Tr::tr("today")))
        return today;
    if (isOneOf("yesterday", Tr::tr("yesterday")))
        return today.addDays(-1);
    for (int daysAgo = 0; daysAgo < daysInWeek; ++daysAgo) {
        const QDate day = today.addDays(-daysAgo);
        if (isOneOf(QLocale::c().dayName(day.dayOfWeek()), QLocale().dayName(day.dayOfWeek())))
            return day;
    }
    return std::nullopt;
}

} // namespace

std::optional<Period> parsePeriod(const QString& text, QDate today)
{
    if (const QDate day = dayNamed(text, today).value_or(QDate::fromString(text, "yyyy-MM-dd")); day.isValid())
        return daysFrom(day, day.addDays(1));
    if (const QDate month = QDate::fromString(text, "yyyy-MM"); month.isValid())
        return daysFrom(month, month.addMonths(1));
    if (const QDate year = QDate::fromString(text, "yyyy"); year.isValid())
        return daysFrom(year, year.addYears(1));
    const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (!time.isValid())
        return std::nullopt;
    // A time lasts as long as its last unit, so that 09:30 holds 09:30:15.
    const bool hasSeconds = text.contains(time.time().toString("HH:mm:ss"));
    if (text.contains('.'))
        return Period{time, time.addMSecs(1)};
    return Period{time, time.addSecs(hasSeconds ? 1 : 60)};
}

} // namespace tiebreak

#pragma once

#include <QDateTime>

#include <optional>

namespace tiebreak {

/// The times from `begin` up to but not including `end`.
struct Period {
    QDateTime begin;
    QDateTime end;
};

/// Reads a year, month, day or time in ISO notation, "today", "yesterday", or a weekday in English or in the user's
/// language, which means the latest such day. Days are those of the user's time zone.
std::optional<Period> parsePeriod(const QString& text, QDate today);

} // namespace tiebreak

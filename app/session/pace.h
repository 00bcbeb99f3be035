#pragma once

#include <QString>

#include <chrono>
#include <deque>
#include <optional>

namespace tiebreak {

/// How long the curator takes over a record, in this sitting.
class Pace {
public:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    void noteSave(Clock::time_point time);
    /// The mean time for the latest records, not counting breaks. Empty until a few have been saved.
    std::optional<Seconds> perRecord() const;
    /// Says the pace, and how long `left` records would take at it. It is empty while there is no pace.
    QString describe(std::size_t left) const;

private:
    std::optional<Clock::time_point> lastSave_;
    std::deque<Seconds> times_;
};

} // namespace tiebreak

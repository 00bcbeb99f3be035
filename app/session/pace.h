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
    /// The mean of the latest records, without breaks. There is none until a few are saved.
    std::optional<Seconds> perRecord() const;
    /// Says the pace, and how long `left` records would take at it. It is empty while there is no pace.
    QString describe(std::size_t left) const;

private:
    std::optional<Clock::time_point> lastSave_;
    std::deque<Seconds> times_;
};

} // namespace tiebreak

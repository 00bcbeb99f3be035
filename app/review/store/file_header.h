#pragma once

#include "app/review/store/event.h"

#include <set>

namespace tiebreak {

/// What a review file says of itself.
struct FileHeader {
    static constexpr int currentFormat = 2;

    int format = currentFormat;
    /// All copies of one review have the same id.
    std::string reviewId;
    /// Where the source was when the file was last written.
    std::string source;
    /// A hash of the set of events. Two files with the same stamp hold the same work.
    std::uint64_t stamp = 0;
    std::uint64_t lastSequence = 0;
    /// The labels up to this sequence have been written into the source.
    std::uint64_t writtenThrough = 0;
    /// The stamps of other files that hold nothing more than this one, so that they need not be read again.
    std::set<std::uint64_t> absorbed;
    /// A hash of all of the above and of the current state. It differs after every change to the file.
    std::uint64_t seal = 0;
    /// A backup in format 1 noted for which sources it was declined. The empty name stands for all.
    std::set<std::string> declinedFor;
};

/// A review file's whole content, from which its current state can be built.
struct EventLog {
    FileHeader header;
    Events events;
};

} // namespace tiebreak

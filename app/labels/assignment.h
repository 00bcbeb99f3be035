#pragma once

#include <QString>

#include <cstdint>
#include <string>
#include <vector>

namespace tiebreak {

/// Records that were dealt among coders. Each of them carries a Seat for each of its coders.
struct Assignment {
    QString name;
    /// The query for the records that were dealt.
    QString frame;
    std::vector<std::string> coders;
    /// How many coders each record has.
    unsigned overlap = 1;
    std::uint64_t seed = 1;
    bool isBlind = true;
    /// The key of the sample that the records are of, and its name. They are empty if there is none.
    std::string sampleKey;
    QString sample;
    /// In ISO notation.
    std::string time;
    /// The key is unique among all copies of the review. The assignment's events are stored under it.
    std::string key;

    /// The field that lists each record's coders.
    QString field() const;
    /// The JSON has neither the key nor the sample's name.
    std::string toText() const;
    static Assignment fromText(std::string_view text);
};

/// One of a record's places for a coder. Seats are numbered so that, if two people reassign one at the same time, the
/// record does not gain a coder.
struct Seat {
    std::string assignmentKey;
    unsigned number = 0;
    std::string coder;

    /// The subject of the seat's events.
    std::string subject() const { return assignmentKey + ' ' + std::to_string(number); }
};

} // namespace tiebreak

#pragma once

#include "app/source/messages.h"

#include <QString>

#include <cstdint>

namespace tiebreak {

/// A record's position in its source. It holds for one Table only, and is never stored.
using Row = std::uint32_t;

struct Problem {
    QString file;
    /// The line is 0 if the problem concerns the whole file.
    std::uint64_t line = 0;
    Message message;
    /// True if something was left out, and false if the record was opened with a warning.
    bool skipped = false;
    /// The record that has this warning or, if something was skipped, the record that follows it.
    Row row = 0;

    /// The file, the line and the cause as one message.
    Message located() const { return line == 0 ? msg::inFile(message, file) : msg::atLine(message, file, line); }
    QString toString() const { return located().text(); }
};

} // namespace tiebreak

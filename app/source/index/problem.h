#pragma once

#include "app/source/messages.h"

#include <QString>

#include <cstdint>

namespace tiebreak {

/// A record's position in its source. It holds for one Table only, and is never stored.
using Row = std::uint32_t;

struct Problem {
    QString file;
    /// 0 when it concerns the whole file.
    std::uint64_t line = 0;
    Message message;
    /// Whether something was left out, as against opened with a warning.
    bool skipped = false;
    /// The record that was opened with this warning; else the one that follows what was skipped.
    Row row = 0;

    /// The file, the line and the cause as one message.
    Message located() const { return line == 0 ? msg::inFile(message, file) : msg::atLine(message, file, line); }
    QString toString() const { return located().text(); }
};

} // namespace tiebreak

#pragma once

#include <cstdint>

namespace tiebreak {

/// What the curator may see, and in which role they label.
enum class Mode : std::uint8_t {
    Open,
    /// No machine's output, and no labels but their own.
    Blind,
    /// Blind, except that a record's charts appear once it is labeled.
    LabelFirst,
    /// The coders' labels, and no machine's output.
    Adjudicating
};

} // namespace tiebreak

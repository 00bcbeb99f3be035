#pragma once

#include <QString>

#include <cstdint>

namespace tiebreak {

/// What the curator may see, and in which role they label.
enum class Mode : std::uint8_t {
    Open,
    /// The curator sees no predictions, and no labels but their own.
    Blind,
    /// The curator works blind, but a record's charts appear once it is labeled.
    LabelFirst,
    /// The adjudicator sees the coders' labels, and no predictions.
    Adjudicating
};

/// The records that an adjudicator is shown.
constexpr QLatin1StringView adjudicationQuery("is:conflict,adjudicated,unresolved");

} // namespace tiebreak

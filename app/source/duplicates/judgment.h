#pragma once

#include "app/source/duplicates/citation.h"

namespace tiebreak {

/// A wrong merge hides a study, so a pair is sure only if nothing speaks against it that a stronger sign does not
/// explain.
struct Judgment {
    enum class Kind : std::uint8_t { Distinct, Possible, Sure };

    Kind kind = Kind::Distinct;
    /// Of two pairs, the one with more in common has the higher value.
    float strength = 0;
};

Judgment judge(const Citation& first, const Citation& second);
/// Whether the two records differ too much to be grouped through a third that resembles both.
bool contradict(const Citation& first, const Citation& second);

} // namespace tiebreak

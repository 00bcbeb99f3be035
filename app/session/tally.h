#pragma once

#include "app/query/selection.h"

#include <QDate>

namespace tiebreak {

struct Tally {
    /// The records that the curator labeled on the given day, anywhere in the source.
    std::size_t labeledToday = 0;
    /// The records in the selection that have no complete label.
    std::size_t left = 0;
};

Tally takeTally(const Snapshot& snapshot, const Selection& selection, const std::string& raterId, QDate today);

} // namespace tiebreak

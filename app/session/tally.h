#pragma once

#include "app/query/selection.h"

#include <QDate>

namespace tiebreak {

struct Tally {
    /// By the curator, on the given day, anywhere in the source.
    std::size_t labeledToday = 0;
    /// In the selection, without a complete label.
    std::size_t left = 0;
};

Tally takeTally(const Snapshot& snapshot, const Selection& selection, const std::string& raterId, QDate today);

} // namespace tiebreak

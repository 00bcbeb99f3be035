#pragma once

#include "app/query/view.h"

#include <QDate>

namespace tiebreak {

/// The counts of the status line.
struct Tally {
    /// Where `earlier` counted the same things, only the labels that have changed since are read.
    static Tally take(SnapshotPtr snapshot, ViewPtr view, std::string raterId, QDate day, const Tally& earlier);

    SnapshotPtr snapshot;
    ViewPtr view;
    std::string raterId;
    QDate day;
    /// The records that the curator labeled on that day, anywhere in the source.
    std::size_t labeledToday = 0;
    /// The records in the view that have no complete label.
    std::size_t left = 0;
};

} // namespace tiebreak

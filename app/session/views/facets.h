#pragma once

#include "app/analysis/stats/bins.h"

namespace tiebreak {

/// A field's commonest values under a query. Its own terms are left out of its counts, so that more values can be
/// added.
struct Facet {
    struct Item {
        QString label;
        QString field;
        QString value;
        Count count = 0;
        bool isChosen = false;
    };

    /// The heading that it shares with others; may be empty.
    QString family;
    QString label;
    QString name;
    std::vector<Item> items;
    /// For a number, in place of items.
    std::optional<Bins> bins;
    std::vector<Count> binCounts;
    bool isNarrowed = false;
};

std::vector<Facet> countFacets(const SnapshotPtr& snapshot, const QString& query, const Progress& progress);

} // namespace tiebreak

#pragma once

#include "app/analysis/stats/bins.h"

namespace tiebreak {

/// A field's commonest values among a query's matches. The counts ignore the query's terms on this same field, so that
/// the user can see which other values could be added.
struct Facet {
    struct Item {
        QString label;
        QString field;
        QString value;
        Count count = 0;
        bool isChosen = false;
    };

    /// The heading under which several facets are grouped. It may be empty.
    QString family;
    QString label;
    QString name;
    std::vector<Item> items;
    /// A numeric field has bins instead of items.
    std::optional<Bins> bins;
    std::vector<Count> binCounts;
    /// Whether each bin holds a match of the whole query. It is empty unless the query narrows this field.
    std::vector<bool> chosenBins;
    bool isNarrowed = false;
};

std::vector<Facet> countFacets(const SnapshotPtr& snapshot, const QString& query, const Progress& progress);

} // namespace tiebreak

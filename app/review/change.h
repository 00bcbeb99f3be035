#pragma once

#include "app/source/index/problem.h"

#include <QFlags>

#include <optional>
#include <vector>

namespace tiebreak {

/// What differs between two states of a review, so that a pane updates only for what it shows.
struct Change {
    enum class Aspect : std::uint16_t {
        Labels = 1U << 0U,
        Drafts = 1U << 1U,
        Later = 1U << 2U,
        Samples = 1U << 3U,
        Questions = 1U << 4U,
        Views = 1U << 5U,
        Merges = 1U << 6U,
        /// Which labels the source holds, and where its records lie.
        Source = 1U << 7U,
        /// ReviewNotes, the consent to write back, and who has seen which predictions.
        Notes = 1U << 8U,
        Abstracts = 1U << 9U,
        Guide = 1U << 10U,
        Hunts = 1U << 11U,
        Assignments = 1U << 12U,
        /// Searches, duplicates, studies and full texts, and the records that were left unread.
        Screening = 1U << 13U,
    };
    Q_DECLARE_FLAGS(Aspects, Aspect)

    Aspects aspects;
    /// The records that are affected, in order. If there is no list, any record may be.
    std::optional<std::vector<Row>> rows = std::vector<Row>();

    static Change everything() { return {~Aspects(), std::nullopt}; }

    bool touches(Aspects some) const { return aspects.testAnyFlags(some); }
    bool touches(Aspects some, Row row) const;
    /// Whether a count or an estimate may come out differently now.
    bool movesFigures() const;
    /// Whether a cell of the table, or the result of a search, may be different now.
    bool movesRecords() const;
    void add(const Change& later);
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Change::Aspects)

} // namespace tiebreak

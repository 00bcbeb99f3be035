#pragma once

#include "app/source/index/index.h"

#include <variant>

namespace tiebreak {

/// Names a record in a way that outlasts edits to its source.
struct RecordIdentity {
    std::string id;
    std::string doi;
    std::string title;
    std::uint64_t contentHash = 0;
    /// Which of the records with this id it was, from 1, and how many there were. For a made-up id, see
    /// countLookalikes.
    std::uint32_t occurrence = 1;
    std::uint32_t occurrences = 1;

    /// Whether the source gave it no id, so that any edit gives it another.
    bool hasMadeUpId() const;
    bool operator==(const RecordIdentity&) const = default;
};

enum class Mismatch : std::uint8_t { Missing, Ambiguous, AnotherWork };

RecordIdentity identify(const Index& index, Row row);
/// Counts the records with its DOI or title among its occurrences, so that its label never passes to one of them.
/// Only a record with a made-up id needs that, and only when it is stored.
void countLookalikes(const Index& index, RecordIdentity& identity);
std::variant<Row, Mismatch> findRecord(const Index& index, const RecordIdentity& identity);
std::optional<Row> findRow(const Index& index, const RecordIdentity& identity);
/// By the DOI and the title alone.
bool couldBeSameWork(const Index& index, Row row, const RecordIdentity& identity);
QString describe(Mismatch mismatch);

} // namespace tiebreak

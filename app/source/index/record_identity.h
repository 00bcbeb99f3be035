#pragma once

#include "app/source/index/index.h"

#include <variant>

namespace tiebreak {

/// A hash that stands for one version of one record. Review files store it.
using RecordKey = std::uint64_t;

/// Names a record in a way that outlasts edits to its source.
struct RecordIdentity {
    std::string id;
    std::string doi;
    std::string title;
    std::uint64_t contentHash = 0;
    /// Which of the records with this id it was, counted from 1, and how many there were.
    std::uint32_t occurrence = 1;
    std::uint32_t occurrences = 1;
    /// These three are 0 where they are not known. The file is known only if the source is a folder.
    std::uint64_t textHash = 0;
    std::uint32_t year = 0;
    std::uint64_t fileHash = 0;

    /// Whether the source gave the record no id, so that any edit gives it another.
    bool hasMadeUpId() const;
    RecordKey key() const;
    auto operator<=>(const RecordIdentity&) const = default;
};

enum class Mismatch : std::uint8_t { Missing, Ambiguous, AnotherWork };

RecordIdentity identify(const Index& index, Row row);
/// Asks the disk for what identify() will read. Otherwise scattered rows make the system read whole columns.
void prefetchIdentities(const Index& index, std::span<const Row> rows);
/// Like identify(), but a record with a made-up id also counts the records with its DOI or title as its occurrences, so
/// that its label never passes to one of them. The first call may read every title.
RecordIdentity identifyForStoring(const Index& index, Row row);

/// The quick case of findRecord(): the id is not repeated, and the record has not changed. `row` must be the first with
/// its id.
bool isUnchangedAt(const Index& index, Row row, std::uint64_t idHash, std::uint64_t contentHash);
/// Where the id points to one record and the content to another, the content is believed.
std::variant<Row, Mismatch> findRecord(const Index& index, const RecordIdentity& identity);
std::optional<Row> findRow(const Index& index, const RecordIdentity& identity);
/// Compares the DOI, title, text and year, and ignores the id.
bool couldBeSameWork(const Index& index, Row row, const RecordIdentity& identity);
Message describe(Mismatch mismatch);

} // namespace tiebreak

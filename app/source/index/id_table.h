#pragma once

#include "app/source/index/table.h"

#include <unordered_map>

namespace tiebreak {

/// Finds records by id, and tells repeated ids apart as "W1", "W1#2".
class IdTable {
public:
    /// The table must outlive this.
    explicit IdTable(const Table& table);

    std::string uniqueId(Row row) const;
    std::optional<Row> find(std::string_view uniqueId) const;
    std::optional<Row> firstWith(std::string_view sourceId) const;
    /// Returns the row that most likely has each of these ids, without reading any id. The row count stands for none.
    std::vector<Row> likelyRowsOf(std::span<const std::uint64_t> idHashes) const;
    /// Every row that has the same id as `first`, in order. It is empty if `first` is the only one.
    std::span<const Row> namesakesOf(Row first) const;
    /// The rows that have this content, among those whose id is repeated.
    std::span<const Row> repeatsWithContent(std::uint64_t contentHash) const;
    /// The rows whose id was seen before, each with the number after its "#".
    const std::map<Row, std::uint32_t>& repeats() const { return repeats_; }

private:
    struct Slot {
        std::uint32_t check = 0;
        /// One more than the row, so that 0 marks a free slot.
        Row rowAfter = 0;
    };

    template <typename GetId>
    std::size_t slotOf(std::uint64_t hash, GetId id) const;
    std::string_view idAt(Row row) const;

    const Table* table_;
    const Column* ids_;
    std::vector<Slot> slots_;
    std::map<Row, std::vector<Row>> namesakes_;
    std::unordered_map<std::uint64_t, std::vector<Row>> repeatsByContent_;
    std::map<Row, std::uint32_t> repeats_;
};

} // namespace tiebreak

#pragma once

#include "app/source/index/table.h"

namespace tiebreak {

/// Finds records by id, and tells repeated ids apart as "W1", "W1#2".
class IdTable {
public:
    /// The table must outlive this.
    explicit IdTable(const Table& table);

    std::string uniqueId(Row row) const;
    std::optional<Row> find(std::string_view uniqueId) const;
    /// Every row that has this id in the source, in order.
    std::vector<Row> rowsWith(std::string_view sourceId) const;
    /// The rows whose id was seen before, each with the number after its "#".
    const std::map<Row, std::uint32_t>& repeats() const { return repeats_; }

private:
    struct Slot {
        std::uint32_t check = 0;
        Row rowAfter = 0;
    };

    template <typename GetId>
    std::size_t slotOf(std::uint64_t hash, GetId id) const;
    std::optional<Row> firstWith(std::string_view sourceId) const;

    const Table* table_;
    std::vector<Slot> slots_;
    std::map<Row, std::vector<Row>> laterRows_;
    std::map<Row, std::uint32_t> repeats_;
};

} // namespace tiebreak

#include "app/source/index/id_table.h"

#include "app/base/hash.h"

#include <bit>

namespace tiebreak {
namespace {

constexpr std::uint32_t checkOf(std::uint64_t hash)
{
    return static_cast<std::uint32_t>(hash >> 32U);
}

} // namespace

template <typename GetId>
std::size_t IdTable::slotOf(std::uint64_t hash, GetId id) const
{
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    while (slots_[at].rowAfter != 0 &&
           (slots_[at].check != checkOf(hash) || table_->view(columns::id, slots_[at].rowAfter - 1) != id()))
        at = (at + 1) & mask;
    return at;
}

IdTable::IdTable(const Table& table) : table_(&table), slots_(std::bit_ceil(std::size_t{table.rowCount()} * 3 / 2 + 2))
{
    Row row = 0;
    for (const Chunk& chunk : table.column(columns::idHash).chunks) {
        const auto hashes = chunk.as<std::uint64_t>();
        for (std::size_t at = 0; at < hashes.size(); ++at, ++row) {
            constexpr std::size_t lead = 16;
            if (at + lead < hashes.size())
                __builtin_prefetch(&slots_[hashes[at + lead] & (slots_.size() - 1)]);
            Slot& slot = slots_[slotOf(hashes[at], [&] { return table.view(columns::id, row); })];
            if (slot.rowAfter == 0)
                slot = {checkOf(hashes[at]), row + 1};
            else
                laterRows_[slot.rowAfter - 1].push_back(row);
        }
    }
    for (const auto& [first, later] : laterRows_) {
        const std::string prefix = table.text(columns::id, first) + '#';
        std::uint32_t number = 2;
        for (const Row repeat : later) {
            while (firstWith(prefix + std::to_string(number)))
                ++number;
            repeats_[repeat] = number++;
        }
    }
}

std::optional<Row> IdTable::firstWith(std::string_view sourceId) const
{
    const Slot& slot = slots_[slotOf(hashBytes(sourceId), [&] { return sourceId; })];
    return slot.rowAfter == 0 ? std::nullopt : std::optional(slot.rowAfter - 1);
}

std::string IdTable::uniqueId(Row row) const
{
    const auto repeat = repeats_.find(row);
    std::string id(table_->view(columns::id, row));
    return repeat == repeats_.end() ? id : id + '#' + std::to_string(repeat->second);
}

std::optional<Row> IdTable::find(std::string_view id) const
{
    if (const auto row = firstWith(id))
        return row;
    for (const Row row : rowsWith(id.substr(0, id.rfind('#')))) {
        if (uniqueId(row) == id)
            return row;
    }
    return std::nullopt;
}

std::vector<Row> IdTable::rowsWith(std::string_view sourceId) const
{
    const auto first = firstWith(sourceId);
    if (!first)
        return {};
    std::vector<Row> rows{*first};
    if (const auto later = laterRows_.find(*first); later != laterRows_.end())
        rows.insert(rows.end(), later->second.begin(), later->second.end());
    return rows;
}

} // namespace tiebreak

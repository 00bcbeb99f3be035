#include "app/source/index/id_table.h"

#include "app/base/hash.h"

#include <bit>
#include <charconv>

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
    while (slots_[at].rowAfter != 0 && (slots_[at].check != checkOf(hash) || idAt(slots_[at].rowAfter - 1) != id()))
        at = (at + 1) & mask;
    return at;
}

IdTable::IdTable(const Table& table)
    : table_(&table), ids_(&table.column(columns::id)), slots_(std::bit_ceil(std::size_t{table.rowCount()} * 3 / 2 + 2))
{
    Row row = 0;
    for (const Chunk& chunk : table.column(columns::idHash).chunks) {
        const auto hashes = chunk.as<std::uint64_t>();
        for (std::size_t at = 0; at < hashes.size(); ++at, ++row) {
            constexpr std::size_t lead = 16;
            if (at + lead < hashes.size())
                __builtin_prefetch(&slots_[hashes[at + lead] & (slots_.size() - 1)]);
            Slot& slot = slots_[slotOf(hashes[at], [&] { return idAt(row); })];
            if (slot.rowAfter == 0)
                slot = {checkOf(hashes[at]), row + 1};
            else
                namesakes_.try_emplace(slot.rowAfter - 1, 1, slot.rowAfter - 1).first->second.push_back(row);
        }
    }
    for (const auto& [first, rows] : namesakes_) {
        const std::string prefix = std::string(idAt(first)) + '#';
        std::uint32_t number = 2;
        for (const Row repeat : rows) {
            repeatsByContent_[table.word(columns::contentHash, repeat)].push_back(repeat);
            if (repeat == first)
                continue;
            while (firstWith(prefix + std::to_string(number)))
                ++number;
            repeats_[repeat] = number++;
        }
    }
}

std::string_view IdTable::idAt(Row row) const
{
    const Place place = table_->place(row);
    return ids_->chunks[place.segment].view(place.row);
}

std::optional<Row> IdTable::firstWith(std::string_view sourceId) const
{
    const Slot& slot = slots_[slotOf(hashBytes(sourceId), [&] { return sourceId; })];
    return slot.rowAfter == 0 ? std::nullopt : std::optional(slot.rowAfter - 1);
}

std::vector<Row> IdTable::likelyRowsOf(std::span<const std::uint64_t> idHashes) const
{
    const std::size_t mask = slots_.size() - 1;
    for (const std::uint64_t hash : idHashes)
        __builtin_prefetch(&slots_[hash & mask]);
    std::vector<Row> rows(idHashes.size());
    std::ranges::transform(idHashes, rows.begin(), [&](std::uint64_t hash) {
        std::size_t at = hash & mask;
        while (slots_[at].rowAfter != 0 && slots_[at].check != checkOf(hash))
            at = (at + 1) & mask;
        return slots_[at].rowAfter == 0 ? table_->rowCount() : slots_[at].rowAfter - 1;
    });
    return rows;
}

std::string IdTable::uniqueId(Row row) const
{
    const auto repeat = repeats_.find(row);
    std::string id(idAt(row));
    return repeat == repeats_.end() ? id : id + '#' + std::to_string(repeat->second);
}

std::optional<Row> IdTable::find(std::string_view id) const
{
    if (const auto row = firstWith(id))
        return row;
    const std::size_t mark = id.rfind('#');
    const auto first = mark == std::string_view::npos ? std::nullopt : firstWith(id.substr(0, mark));
    if (!first || namesakesOf(*first).empty())
        return std::nullopt;
    std::uint32_t number = 0;
    std::from_chars(id.data() + mark + 1, id.data() + id.size(), number);
    const std::span<const Row> later = namesakesOf(*first).subspan(1);
    const auto found = std::ranges::lower_bound(later, number, {}, [&](Row row) { return repeats_.at(row); });
    return found != later.end() && uniqueId(*found) == id ? std::optional(*found) : std::nullopt;
}

std::span<const Row> IdTable::namesakesOf(Row first) const
{
    const auto found = namesakes_.find(first);
    return found == namesakes_.end() ? std::span<const Row>() : found->second;
}

std::span<const Row> IdTable::repeatsWithContent(std::uint64_t contentHash) const
{
    const auto found = repeatsByContent_.find(contentHash);
    return found == repeatsByContent_.end() ? std::span<const Row>() : found->second;
}

} // namespace tiebreak

#include "app/source/index/table.h"

#include "app/source/index/chunk_builder.h"

namespace tiebreak {
namespace {

ValueKind commonKind(ValueKind first, ValueKind second)
{
    if (first == ValueKind::Empty)
        return second;
    return second == ValueKind::Empty || second == first ? first : ValueKind::Text;
}

} // namespace

Table::Table(const std::vector<Segment>& segments)
{
    empty_.chunks.resize(segments.size());
    for (const Segment& segment : segments) {
        for (const auto& [name, chunk] : segment.chunks) {
            const auto [entry, isNew] = columns_.try_emplace(name);
            if (isNew && !name.starts_with(columns::ownMark))
                sourceFields_.push_back(name);
            Column& column = entry->second;
            column.chunks.resize(segments.size());
            column.chunks[segmentCount()] = chunk;
            column.kind = commonKind(column.kind, chunk.kind);
            column.isList = column.isList || chunk.encoding == Encoding::List;
        }
        starts_.push_back(starts_.back() + segment.rowCount);
    }
}

Table Table::restricted(const std::function<bool(std::string_view)>& keeps) const
{
    Table table;
    table.starts_ = starts_;
    table.empty_ = empty_;
    std::ranges::copy_if(columns_, std::inserter(table.columns_, table.columns_.end()),
                         [&](const auto& column) { return keeps(column.first); });
    std::ranges::copy_if(sourceFields_, std::back_inserter(table.sourceFields_), keeps);
    return table;
}

Table Table::overlaid(const Table& other) const
{
    Table table = *this;
    for (const auto& [name, column] : other.columns_)
        table.columns_.insert_or_assign(name, column);
    return table;
}

Place Table::place(Row row) const
{
    const auto segment = static_cast<std::size_t>(std::ranges::upper_bound(starts_, row) - starts_.begin() - 1);
    return {segment, row - starts_[segment]};
}

const Column& Table::column(std::string_view name) const
{
    const auto found = columns_.find(name);
    return found == columns_.end() ? empty_ : found->second;
}

const Dictionary& Table::dictionary(std::string_view name) const
{
    const Column& wanted = column(name);
    std::call_once(wanted.dictionary->isMade, [&] {
        std::vector<Chunk> chunks;
        chunks.reserve(segmentCount());
        for (const Chunk& chunk : wanted.chunks)
            chunks.push_back(asTexts(chunk, rowCount(chunks.size())));
        wanted.dictionary->value.emplace(std::move(chunks));
    });
    return wanted.dictionary->value.value();
}

std::string Table::text(std::string_view name, Row row) const
{
    const Place at = place(row);
    return column(name).chunks[at.segment].text(at.row);
}

std::string_view Table::view(std::string_view name, Row row) const
{
    const Place at = place(row);
    return column(name).chunks[at.segment].view(at.row);
}

double Table::number(std::string_view name, Row row) const
{
    const Place at = place(row);
    return column(name).chunks[at.segment].number(at.row);
}

std::uint64_t Table::word(std::string_view name, Row row) const
{
    const Place at = place(row);
    return column(name).chunks[at.segment].as<std::uint64_t>()[at.row];
}

} // namespace tiebreak

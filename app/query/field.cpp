#include "app/query/field.h"

#include "app/source/index/chunk_builder.h"

#include <unordered_map>

namespace tiebreak {
namespace {

Values listOf(std::string text)
{
    return text.empty() ? Values() : Values{std::move(text)};
}

template <typename Text>
Field fieldOfRows(const SnapshotPtr& snapshot, const std::function<Text(Row)>& textOf)
{
    const auto chunk = [index = snapshot->index, textOf](std::size_t segment) {
        TextPool texts;
        std::vector<Code> codes(index->table().rowCount(segment));
        for (Row row = 0; row < codes.size(); ++row)
            codes[row] = texts.intern(textOf(index->table().firstRow(segment) + row));
        return codedChunk(std::move(codes), std::move(texts));
    };
    return {.chunk = chunk, .stored = [textOf](Row row) { return listOf(std::string(textOf(row))); }};
}

} // namespace

Values Field::valuesOf(std::string_view storedText) const
{
    if (storedText.empty())
        return {};
    return decode ? decode(storedText) : Values{std::string(storedText)};
}

Values Field::values(Row row) const
{
    Values all = stored(row);
    return decode && !all.empty() ? decode(all.front()) : all;
}

std::string Field::text(Row row) const
{
    std::string joined;
    for (const std::string& value : values(row))
        joined.append(joined.empty() ? "" : "; ").append(value);
    return joined;
}

Field columnField(const SnapshotPtr& snapshot, std::string_view name)
{
    const IndexPtr index = snapshot->index;
    const Column* column = &index->table().column(name);
    const auto stored = [index, column](Row row) {
        const Place at = index->table().place(row);
        const Chunk& chunk = column->chunks[at.segment];
        if (!chunk.hasTexts())
            return listOf(chunk.text(at.row));
        Values values;
        for (const Code code : chunk.codesAt(at.row)) {
            if (code != 0)
                values.emplace_back(chunk.texts[code]);
        }
        return values;
    };
    return {.kind = column->kind,
            .isList = column->isList,
            .chunk = [index, column](std::size_t segment) { return column->chunks[segment]; },
            .stored = stored};
}

Field rowField(const SnapshotPtr& snapshot, const std::function<std::string_view(Row)>& textOf)
{
    return fieldOfRows(snapshot, textOf);
}

Field workField(const SnapshotPtr& snapshot, const std::function<std::string(Row)>& textOf)
{
    Field field = fieldOfRows(snapshot, textOf);
    field.needsDuplicates = true;
    return field;
}

Field labelField(const SnapshotPtr& snapshot, const std::function<std::string(const RecordLabels&)>& textOf)
{
    const auto chunk = [snapshot, textOf](std::size_t segment) {
        const Table& table = snapshot->index->table();
        const Row first = table.firstRow(segment);
        TextPool texts;
        std::vector<Code> codes(table.rowCount(segment), texts.intern(textOf({})));
        snapshot->labels.forEach(
            [&](Row row, const RecordLabels& labels) { codes[row - first] = texts.intern(textOf(labels)); }, first,
            first + table.rowCount(segment));
        return codedChunk(std::move(codes), std::move(texts));
    };
    return {.chunk = chunk, .stored = [snapshot, textOf](Row row) { return listOf(textOf(snapshot->labels.at(row))); }};
}

Field labelListField(const SnapshotPtr& snapshot, const std::function<std::string(const RecordLabels&)>& linesOf)
{
    Field field = labelField(snapshot, linesOf);
    field.isList = true;
    field.decode = [](std::string_view text) {
        Values values;
        for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
            values.emplace_back(text.substr(0, end));
            text.remove_prefix(end + 1);
        }
        return values;
    };
    return field;
}

Field pairedField(const SnapshotPtr& snapshot, const Field& first, const Field& second,
                  const std::function<std::string(std::string_view, std::string_view)>& combine)
{
    // Both functions share the two fields. With a copy each, nested pairs would double in size at every level.
    const auto fields = std::make_shared<const std::pair<Field, Field>>(first, second);
    const auto chunk = [snapshot, fields, combine](std::size_t segment) {
        const Chunk left = fields->first.chunk(segment);
        const Chunk right = fields->second.chunk(segment);
        TextPool texts;
        std::vector<Code> codes(snapshot->index->table().rowCount(segment));
        std::unordered_map<std::uint64_t, Code> known;
        for (std::size_t row = 0; row < codes.size(); ++row) {
            const auto [pair, isNew] = known.try_emplace(std::uint64_t{left.codeAt(row)} << 32U | right.codeAt(row));
            if (isNew)
                pair->second = texts.intern(combine(left.view(row), right.view(row)));
            codes[row] = pair->second;
        }
        return codedChunk(std::move(codes), std::move(texts));
    };
    const auto stored = [fields, combine](Row row) {
        Values left = fields->first.stored(row);
        Values right = fields->second.stored(row);
        left.resize(1);
        right.resize(1);
        return listOf(combine(left.front(), right.front()));
    };
    return {.chunk = chunk, .stored = stored};
}

} // namespace tiebreak

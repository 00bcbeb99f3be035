#include "app/source/cache/column_file.h"

#include "app/base/hash.h"
#include "app/base/platform.h"
#include "app/base/text.h"
#include "app/source/cache/packing.h"

#include <array>

namespace tiebreak {
namespace {

/// The largest page size in common use.
constexpr std::uint64_t mapAlignment = 1U << 16U;
constexpr std::size_t arrayAlignment = 16;

using Arrays = std::array<std::string_view, 6>;

template <typename Value>
std::string_view bytesIn(std::span<const Value> values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

template <typename Value>
std::span<const Value> valuesIn(std::string_view bytes)
{
    return {reinterpret_cast<const Value*>(bytes.data()), bytes.size() / sizeof(Value)};
}

Arrays arraysOf(const Chunk& chunk)
{
    return {bytesIn(chunk.values), bytesIn(chunk.listStarts),    bytesIn(chunk.texts.starts),
            chunk.texts.bytes,     bytesIn(chunk.folded.starts), chunk.folded.bytes};
}

/// Only the columns that decide where a label is written have a checksum. Checking all would take seconds at each
/// opening.
std::uint64_t checksumOf(std::string_view name, const Chunk& chunk)
{
    constexpr std::array guarded{columns::id,     columns::idHash, columns::contentHash, columns::file,
                                 columns::offset, columns::length, columns::directLabels};
    std::uint64_t sum = 0;
    if (std::ranges::count(guarded, name) > 0) {
        for (const std::string_view array : arraysOf(chunk))
            sum = mixBits(sum + hashBytes(array));
    }
    return sum;
}

enum class ArgumentType : std::uint8_t { Text, Number, Nested };

void packMessage(const Message& message, Packer& directory)
{
    directory.putText(message.code());
    directory.putText(message.pattern());
    directory.put(message.arguments().size());
    for (const Message::Argument& argument : message.arguments()) {
        if (const auto* text = std::get_if<QString>(&argument)) {
            directory.put(ArgumentType::Text);
            directory.putText(text->toStdString());
        } else if (const auto* number = std::get_if<std::int64_t>(&argument)) {
            directory.put(ArgumentType::Number);
            directory.put(*number);
        } else {
            directory.put(ArgumentType::Nested);
            packMessage(std::get<Message>(argument), directory);
        }
    }
    directory.put(message.sequels().size());
    for (const Message& sequel : message.sequels())
        packMessage(sequel, directory);
}

Message unpackMessage(Unpacker& directory)
{
    std::string code(directory.getText());
    std::string pattern(directory.getText());
    std::vector<Message::Argument> arguments(directory.get<std::size_t>());
    for (Message::Argument& argument : arguments) {
        switch (directory.get<ArgumentType>()) {
        case ArgumentType::Text: argument = toQString(directory.getText()); break;
        case ArgumentType::Number: argument = directory.get<std::int64_t>(); break;
        case ArgumentType::Nested: argument = unpackMessage(directory); break;
        }
    }
    Message message(std::move(code), std::move(pattern), std::move(arguments));
    for (auto count = directory.get<std::size_t>(); count > 0; --count)
        message = message.followedBy(unpackMessage(directory));
    return message;
}

void packProblems(const Segment& segment, Packer& directory)
{
    directory.put(segment.unlistedProblems);
    directory.put(segment.problems.size());
    for (const Problem& problem : segment.problems) {
        directory.putText(problem.file.toStdString());
        directory.put(problem.line);
        packMessage(problem.message, directory);
        directory.put(problem.skipped);
        directory.put(problem.row);
    }
}

void unpackProblems(Unpacker& directory, Segment& segment)
{
    segment.unlistedProblems = directory.get<std::uint64_t>();
    for (auto count = directory.get<std::size_t>(); count > 0; --count) {
        segment.problems.push_back({toQString(directory.getText()), directory.get<std::uint64_t>(),
                                    unpackMessage(directory), directory.get<bool>(), directory.get<Row>()});
    }
}

} // namespace

SegmentExtent ColumnFile::append(const Segment& segment)
{
    static constexpr std::array<char, arrayAlignment> padding{};
    std::vector<std::string_view> pieces;
    // Identical arrays are written only once. They are common, for example when columns hold one value throughout.
    std::vector<std::pair<std::string_view, std::uint64_t>> written;
    std::uint64_t size = 0;
    Packer directory;
    directory.put(segment.rowCount);
    directory.put(segment.chunks.size());
    for (const auto& [name, chunk] : segment.chunks) {
        directory.putText(name);
        directory.put(chunk.encoding);
        directory.put(chunk.kind);
        directory.put(chunk.hasOnlyExcerpts);
        directory.put(checksumOf(name, chunk));
        for (const std::string_view array : arraysOf(chunk)) {
            const auto same = std::ranges::find(written, array, &std::pair<std::string_view, std::uint64_t>::first);
            directory.put(same == written.end() ? size : same->second);
            directory.put(array.size());
            if (same != written.end())
                continue;
            written.emplace_back(array, size);
            pieces.insert(pieces.end(), {array, {padding.data(), arrayAlignment - array.size() % arrayAlignment}});
            size += array.size() + pieces.back().size();
        }
    }
    packProblems(segment, directory);
    pieces.emplace_back(directory.bytes());
    size += directory.bytes().size();

    const std::uint64_t offset = end_.fetch_add((size + mapAlignment - 1) / mapAlignment * mapAlignment);
    platform::writeAt(file_, offset, pieces);
    platform::startWriteOut(file_, offset, size);
    return {offset, size, directory.bytes().size(), hashBytes(directory.bytes())};
}

Segment ColumnFile::map(const SegmentExtent& extent, bool verifies) const
{
    const std::shared_ptr<const char> mapping = platform::map(file_, extent.offset, extent.size);
    const std::string_view bytes(mapping.get(), extent.size);
    const std::string_view directoryBytes = bytes.substr(extent.size - extent.directorySize);
    if (hashBytes(directoryBytes) != extent.directoryHash)
        throw DamagedCache();

    Unpacker directory(directoryBytes);
    Segment segment{directory.get<Row>()};
    segment.chunks.resize(directory.get<std::size_t>());
    for (auto& [name, chunk] : segment.chunks) {
        name = directory.getText();
        const auto encoding = directory.get<Encoding>();
        const auto kind = directory.get<ValueKind>();
        const auto hasOnlyExcerpts = directory.get<bool>();
        const auto checksum = directory.get<std::uint64_t>();
        Arrays arrays;
        for (std::string_view& array : arrays) {
            const auto begin = directory.get<std::uint64_t>();
            array = bytes.substr(begin, directory.get<std::size_t>());
        }
        chunk = {encoding,
                 kind,
                 valuesIn<std::byte>(arrays[0]),
                 valuesIn<std::uint32_t>(arrays[1]),
                 {valuesIn<std::uint32_t>(arrays[2]), arrays[3]},
                 {valuesIn<std::uint32_t>(arrays[4]), arrays[5]},
                 mapping,
                 hasOnlyExcerpts};
        if (verifies && checksumOf(name, chunk) != checksum)
            throw DamagedCache();
    }
    unpackProblems(directory, segment);
    return segment;
}

} // namespace tiebreak

#include "app/review/store/blob.h"

#include "app/base/hash.h"

#include <QtEndian>

namespace tiebreak {
namespace {

constexpr unsigned valueBitsInByte = 7;
constexpr std::uint64_t moreBytesFollow = 1U << valueBitsInByte;

} // namespace

void BlobWriter::word(std::uint64_t value)
{
    std::array<char, sizeof value> bytes{};
    qToLittleEndian<quint64>(value, bytes.data());
    out_.append(bytes.data(), bytes.size());
}

void BlobWriter::number(std::uint64_t value)
{
    for (; value >= moreBytesFollow; value >>= valueBitsInByte)
        out_ += static_cast<char>(value | moreBytesFollow);
    out_ += static_cast<char>(value);
}

void BlobWriter::text(std::string_view value)
{
    number(value.size());
    out_ += value;
}

void BlobWriter::record(const RecordIdentity& record)
{
    text(record.id);
    text(record.doi);
    text(record.title);
    word(record.contentHash);
    number(record.occurrence);
    number(record.occurrences);
    word(record.textHash);
    number(record.year);
    word(record.fileHash);
}

void BlobWriter::event(const Event& event)
{
    word(event.id.origin);
    number(event.id.counter);
    number(static_cast<std::uint64_t>(event.type));
    text(event.subject);
    number(event.version);
    number(event.ownRevision ? *event.ownRevision + 1 : 0);
    number(event.replaces.below);
    number(event.replaces.through.size());
    for (const EventId id : event.replaces.through) {
        word(id.origin);
        number(id.counter);
    }
    text(event.cause);
    text(event.author);
    text(event.time);
    text(event.body);
}

std::string_view BlobReader::take(std::size_t count)
{
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
}

std::uint64_t BlobReader::word()
{
    const std::string_view bytes = take(sizeof(std::uint64_t));
    return bytes.size() == sizeof(std::uint64_t) ? qFromLittleEndian<quint64>(bytes.data()) : 0;
}

std::uint64_t BlobReader::number()
{
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !atEnd(); shift += valueBitsInByte) {
        const std::uint64_t byte = static_cast<unsigned char>(take(1).front());
        value |= (byte % moreBytesFollow) << shift;
        if (byte < moreBytesFollow)
            break;
    }
    return value;
}

RecordIdentity BlobReader::record()
{
    const auto small = [this] { return static_cast<std::uint32_t>(number()); };
    return {std::string(text()),
            std::string(text()),
            std::string(text()),
            word(),
            small(),
            small(),
            word(),
            small(),
            word()};
}

Event BlobReader::event()
{
    Event event{.id = {word(), number()}, .type = static_cast<EventType>(number()), .subject = std::string(text())};
    event.version = static_cast<Revision>(number());
    if (const std::uint64_t own = number(); own > 0)
        event.ownRevision = own - 1;
    event.replaces.below = static_cast<Revision>(number());
    for (std::uint64_t count = number(); count > 0 && !atEnd(); --count)
        event.replaces.through.push_back({word(), number()});
    event.cause = text();
    event.author = text();
    event.time = text();
    event.body = text();
    return event;
}

std::uint64_t checksumOf(const Event& event)
{
    std::string bytes;
    bytes.reserve(event.body.size() + 512);
    BlobWriter writer(bytes);
    writer.event(event);
    if (event.record)
        writer.record(*event.record);
    return hashBytes(bytes);
}

} // namespace tiebreak

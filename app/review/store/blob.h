#pragma once

#include "app/review/store/event.h"

/// The binary form of events, which is the same on every machine. It is part of the review file's format.
namespace tiebreak {

/// Appends numbers in little-endian order, and each text after its length.
class BlobWriter {
public:
    explicit BlobWriter(std::string& out) : out_(out) {}

    void word(std::uint64_t value);
    /// Takes seven bits to a byte, so that small numbers are short.
    void number(std::uint64_t value);
    void text(std::string_view value);
    void record(const RecordIdentity& record);
    /// Leaves out the record and the sequence.
    void event(const Event& event);

private:
    std::string& out_;
};

/// Reads bytes whose checksum has been found right. Past their end, it gives zeros and empty texts.
class BlobReader {
public:
    explicit BlobReader(std::string_view bytes) : rest_(bytes) {}

    bool atEnd() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }
    std::uint64_t word();
    std::uint64_t number();
    std::string_view text() { return take(number()); }
    RecordIdentity record();
    Event event();

private:
    std::string_view take(std::size_t count);

    std::string_view rest_;
};

/// SQLite notices a broken structure, but not a changed byte within a value, so each event has a checksum.
std::uint64_t checksumOf(const Event& event);

} // namespace tiebreak

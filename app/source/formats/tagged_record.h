#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tiebreak {

struct Tagged {
    std::string tag;
    std::string value;
};

/// Collects the tags of one reference, and refuses a record past the limits.
class TaggedRecord {
public:
    /// `format` is a key of the section "tags". The tags that it does not name are kept in an object of that name.
    explicit TaggedRecord(std::string format) : format_(std::move(format)) {}

    bool isEmpty() const { return tags_.empty(); }
    std::uint64_t line() const { return line_; }
    /// The record must not be empty.
    const std::string& lastTag() const { return tags_.back().tag; }
    void add(std::uint64_t line, Tagged tagged);
    /// Adds a wrapped line to the last tag's value.
    void extend(std::string_view text);
    /// Returns the record as JSON, and starts the next.
    std::string take();

private:
    void grow(std::size_t bytes);

    std::string format_;
    std::vector<Tagged> tags_;
    std::uint64_t line_ = 1;
    std::size_t size_ = 0;
};

} // namespace tiebreak

#pragma once

#include "app/base/json/json.h"

#include <vector>

/// The names under which databases and reference managers keep a reference's fields. resources/formats/names.json lists
/// them, so a new export needs no code.
namespace tiebreak {

/// One of that file's sections.
const Json& knownNames(std::string_view section);
/// A heading in lower case and with only its letters, digits and dots, so that its spellings compare equal.
std::string plainName(std::string_view heading);
/// The entry of "exports" whose marks are all among these headings, or null.
const Json& exportWith(const std::vector<std::string>& headings);

/// Gives a field its usual form: `year` a number, `doi` bare, `authors` and `keywords` lists, and any other one text.
/// Returns null if the texts hold no such value.
Json referenceValue(std::string_view field, const std::vector<std::string>& texts);
/// Adds `pages` if the record lacks it, from `first_page` and `last_page` in `found`, and then the rest of `found`.
void addReferenceFields(Json found, Json& record);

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

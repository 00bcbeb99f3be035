#pragma once

#include "app/source/index/problem.h"

#include <map>
#include <memory>

namespace tiebreak {

class Index;

/// An added file, whose fields are laid over the source's records by id. A value that a record has already stays.
struct Layer {
    using Renames = std::map<std::string, std::string, std::less<>>;

    /// It has no columns but those that locate the records.
    std::shared_ptr<const Index> index;
    /// The top-level keys that get another name.
    Renames renames;

    /// Finds the record with this id, in upper case, with or without ".0" after it, or with or without OpenAlex's URL
    /// in front.
    std::optional<Row> partnerOf(std::string_view id) const;
    /// Returns nothing for the file's id and its labels, which are not added.
    std::optional<std::string_view> nameOf(std::string_view key) const;
    /// Both are well-formed JSON objects.
    std::string laidOver(std::string_view record, std::string_view partner, bool hasMissingWords) const;
    /// This changes with the content and the order of the file's records. Review files store it.
    std::uint64_t digest() const;
};

} // namespace tiebreak

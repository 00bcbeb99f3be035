#pragma once

#include "app/source/index/table.h"

#include <unordered_map>

namespace tiebreak {

/// A hash of the letters and digits of the record's text, or 0 if it has none. A record with neither a title nor a text
/// is known by its longest field. Review files store the result, so it may never change.
std::uint64_t textHashOf(const Table& table, const Codebook& codebook, Row row);

/// Finds records by what they say, for when their ids cannot be trusted.
class Lookalikes {
public:
    Lookalikes(const Table& table, const Codebook& codebook);

    /// The rows with this DOI, or with this title and no other DOI. Only a record without a title is found by its text.
    /// The list stops at `most` rows.
    std::vector<Row> rowsLike(std::string_view doi, std::string_view title, std::uint64_t textHash,
                              std::size_t most) const;

private:
    /// The keys are hashes of the normalized texts, and 0 stands for none.
    std::vector<std::uint64_t> dois_;
    std::unordered_multimap<std::uint64_t, Row> byDoi_;
    std::unordered_multimap<std::uint64_t, Row> byTitle_;
    std::unordered_multimap<std::uint64_t, Row> byText_;
};

} // namespace tiebreak

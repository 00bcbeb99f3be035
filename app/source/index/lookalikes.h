#pragma once

#include "app/source/index/table.h"

#include <unordered_map>

namespace tiebreak {

/// Finds records by their DOI or title, for sources that give them no id.
class Lookalikes {
public:
    Lookalikes(const Table& table, std::string_view doiField, std::string_view titleField);

    /// Rows with this DOI, or with this title and no other DOI. At most two, which tells one from several.
    std::vector<Row> rowsLike(std::string_view doi, std::string_view title) const;

private:
    /// Hashes of the normalized texts, with 0 for none.
    std::vector<std::uint64_t> dois_;
    std::unordered_multimap<std::uint64_t, Row> byDoi_;
    std::unordered_multimap<std::uint64_t, Row> byTitle_;
};

} // namespace tiebreak

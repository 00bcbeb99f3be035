#pragma once

#include "app/source/index/table.h"

namespace tiebreak {

/// Adds a hash of each record's DOI, and one of its title and year.
void addDuplicateKeys(Segment& segment, const Codebook& codebook);
/// For each row that repeats a hash of the named column, gives the first row with that hash and then the row itself.
std::vector<std::pair<Row, Row>> repeatsOfKey(const Table& table, std::string_view name);

} // namespace tiebreak

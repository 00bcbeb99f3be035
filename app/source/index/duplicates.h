#pragma once

#include "app/source/index/table.h"

namespace tiebreak {

/// Adds the hashes by which Duplicates tells that two records are one work.
void addDuplicateKeys(Segment& segment, const Codebook& codebook);

/// Groups the records that share a DOI, or a title and year, ignoring case, accents and punctuation.
class Duplicates {
public:
    explicit Duplicates(const Table& table);

    /// The first record of the row's group; the row itself if it is alone.
    Row firstOf(Row row) const { return firsts_[row]; }
    bool hasOthers(Row row) const { return hasOthers_[row]; }

private:
    std::vector<Row> firsts_;
    std::vector<bool> hasOthers_;
};

} // namespace tiebreak

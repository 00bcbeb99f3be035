#pragma once

#include "app/analysis/slices/dimension.h"
#include "app/base/numbers.h"

namespace tiebreak {

struct MarkedCount {
    Count all = 0;
    Count marked = 0;
};

/// The records that meet each condition, and each pair of conditions of two dimensions.
class SliceCounts {
public:
    /// `marked` may have records that `selection` lacks, and those do not count.
    SliceCounts(const std::vector<const Dimension*>& dimensions, const Selection& selection, const Selection& marked,
                bool countsPairs, const Progress& progress);

    MarkedCount total() const { return total_; }
    MarkedCount single(std::size_t dimension, std::size_t condition) const;
    /// The first dimension must come before the second.
    MarkedCount pair(std::size_t first, std::size_t ofFirst, std::size_t second, std::size_t ofSecond) const;

private:
    /// It has two counters for each pair of codes: that of the unmarked records, and that of the marked.
    using Grid = std::vector<std::uint32_t>;

    Grid& gridOf(std::size_t first, std::size_t second) { return grids_[first * widths_.size() + second]; }

    /// For each dimension, its number of codes.
    std::vector<std::size_t> widths_;
    /// A dimension's grid with itself has the counts of its single conditions.
    std::vector<Grid> grids_;
    MarkedCount total_;
};

} // namespace tiebreak

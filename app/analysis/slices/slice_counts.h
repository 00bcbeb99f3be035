#pragma once

#include "app/analysis/slices/dimension.h"
#include "app/base/numbers.h"

namespace tiebreak {

struct MarkedCount {
    Count all = 0;
    Count marked = 0;
};

/// The records that meet each condition, and each pair of conditions of two dimensions. One pass counts several kinds
/// of marked record, and `kind` is a position in `marks`.
class SliceCounts {
public:
    /// No record may be in two of `marks`.
    SliceCounts(const std::vector<const Dimension*>& dimensions, const Selection& selection,
                const std::vector<Selection>& marks, bool countsPairs, const Progress& progress);

    MarkedCount single(std::size_t kind, std::size_t dimension, std::size_t condition) const;
    /// The first dimension must come before the second.
    MarkedCount pair(std::size_t kind, std::size_t first, std::size_t ofFirst, std::size_t second,
                     std::size_t ofSecond) const;

private:
    /// For each pair of codes it counts the unmarked records, and then those of each kind.
    using Grid = std::vector<std::uint32_t>;

    Grid& gridOf(std::size_t first, std::size_t second) { return grids_[first * widths_.size() + second]; }

    std::size_t countersInCell_;
    /// For each dimension, its number of codes.
    std::vector<std::size_t> widths_;
    /// A dimension's grid with itself has the counts of its single conditions.
    std::vector<Grid> grids_;
};

} // namespace tiebreak

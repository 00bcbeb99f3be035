#include "app/analysis/slices/slice_counts.h"

#include "app/base/parallel.h"

#include <algorithm>
#include <mutex>
#include <numeric>

namespace tiebreak {
namespace {

/// One layer of a dimension's codes, for the selected rows of a segment.
struct CodeLayer {
    ConditionCodes codes;
    /// The positions whose code is not 0.
    std::vector<Row> met;
};

std::vector<CodeLayer> layersOf(const Dimension& dimension, std::size_t segment, const Mask& mask, const Rows& rows)
{
    std::vector<CodeLayer> layers;
    for (const ConditionCodes& codes : dimension.codesIn(segment, mask.size())) {
        CodeLayer& layer = layers.emplace_back(ConditionCodes(rows.size()), Rows(rows.size()));
        std::size_t metCount = 0;
        for (Row at = 0; at < rows.size(); ++at) {
            layer.codes[at] = codes[rows[at]];
            layer.met[metCount] = at;
            metCount += layer.codes[at] != 0 ? 1 : 0;
        }
        layer.met.resize(metCount);
    }
    return layers;
}

void tallyPairs(const CodeLayer& first, const CodeLayer& second, std::size_t secondWidth, std::size_t countersInCell,
                std::span<const std::uint8_t> kinds, std::span<std::uint32_t> grid)
{
    const std::span<const std::uint8_t> left(first.codes);
    const std::span<const std::uint8_t> right(second.codes);
    for (const Row at : first.met.size() < second.met.size() ? first.met : second.met)
        ++grid[(left[at] * secondWidth + right[at]) * countersInCell + kinds[at]];
}

/// For each of the rows, one more than its kind, or 0 if it is unmarked.
Mask kindsOf(const std::vector<Selection>& marks, std::size_t segment, const Rows& rows)
{
    Mask kinds(rows.size());
    for (std::size_t kind = 0; kind < marks.size(); ++kind) {
        const Mask& marked = marks[kind].mask(segment);
        std::ranges::transform(rows, kinds, kinds.begin(), [&](Row row, std::uint8_t known) {
            return static_cast<std::uint8_t>(known + marked[row] * (kind + 1));
        });
    }
    return kinds;
}

} // namespace

SliceCounts::SliceCounts(const std::vector<const Dimension*>& dimensions, const Selection& selection,
                         const std::vector<Selection>& marks, bool countsPairs, const Progress& progress)
    : countersInCell_(marks.size() + 1), grids_(dimensions.size() * dimensions.size())
{
    for (const Dimension* dimension : dimensions)
        widths_.push_back(dimension->conditions().size() + 1);
    std::mutex mutex;
    parallelFor(selection.segmentCount(), [&](std::size_t segment) {
        progress.step(segment, selection.segmentCount());
        const Mask& mask = selection.mask(segment);
        Rows rows;
        for (Row row = 0; row < mask.size(); ++row) {
            if (mask[row] != 0)
                rows.push_back(row);
        }
        if (rows.empty())
            return;
        const Mask kinds = kindsOf(marks, segment, rows);
        std::vector<std::vector<CodeLayer>> layers(dimensions.size());
        std::ranges::transform(dimensions, layers.begin(),
                               [&](const Dimension* dimension) { return layersOf(*dimension, segment, mask, rows); });
        const auto tally = [&](std::size_t first, std::size_t second) {
            Grid grid(widths_[first] * widths_[second] * countersInCell_);
            for (const CodeLayer& layer : layers[first]) {
                for (const CodeLayer& other :
                     first == second ? std::span(&layer, 1) : std::span<const CodeLayer>(layers[second]))
                    tallyPairs(layer, other, widths_[second], countersInCell_, kinds, grid);
            }
            const std::scoped_lock lock(mutex);
            Grid& sums = gridOf(first, second);
            sums.resize(grid.size());
            std::ranges::transform(sums, grid, sums.begin(), std::plus());
        };
        for (std::size_t first = 0; first < layers.size(); ++first) {
            for (std::size_t second = first; second < (countsPairs ? layers.size() : first + 1); ++second)
                tally(first, second);
        }
    });
}

MarkedCount SliceCounts::single(std::size_t kind, std::size_t dimension, std::size_t condition) const
{
    return pair(kind, dimension, condition, dimension, condition);
}

MarkedCount SliceCounts::pair(std::size_t kind, std::size_t first, std::size_t ofFirst, std::size_t second,
                              std::size_t ofSecond) const
{
    const std::span<const std::uint32_t> grid(grids_[first * widths_.size() + second]);
    if (grid.empty())
        return {};
    const auto cell = grid.subspan(((ofFirst + 1) * widths_[second] + ofSecond + 1) * countersInCell_, countersInCell_);
    return {std::reduce(cell.begin(), cell.end(), Count{}), cell[kind + 1]};
}

} // namespace tiebreak

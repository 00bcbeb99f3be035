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

void tallyPairs(const CodeLayer& first, const CodeLayer& second, std::size_t secondWidth,
                std::span<const std::uint8_t> marks, std::span<std::uint32_t> grid)
{
    const std::span<const std::uint8_t> left(first.codes);
    const std::span<const std::uint8_t> right(second.codes);
    for (const Row at : first.met.size() < second.met.size() ? first.met : second.met)
        ++grid[(left[at] * secondWidth + right[at]) * 2 + marks[at]];
}

} // namespace

SliceCounts::SliceCounts(const std::vector<const Dimension*>& dimensions, const Selection& selection,
                         const Selection& marked, bool countsPairs, const Progress& progress)
    : grids_(dimensions.size() * dimensions.size()), total_{selection.count()}
{
    for (const Dimension* dimension : dimensions)
        widths_.push_back(dimension->conditions().size() + 1);
    std::mutex mutex;
    parallelFor(selection.segmentCount(), [&](std::size_t segment) {
        progress.step(segment, selection.segmentCount());
        const Mask& mask = selection.mask(segment);
        Rows rows;
        Mask marks;
        for (Row row = 0; row < mask.size(); ++row) {
            if (mask[row] != 0) {
                rows.push_back(row);
                marks.push_back(marked.mask(segment)[row]);
            }
        }
        if (rows.empty())
            return;
        std::vector<std::vector<CodeLayer>> layers(dimensions.size());
        std::ranges::transform(dimensions, layers.begin(),
                               [&](const Dimension* dimension) { return layersOf(*dimension, segment, mask, rows); });
        const auto tally = [&](std::size_t first, std::size_t second) {
            Grid grid(widths_[first] * widths_[second] * 2);
            for (const CodeLayer& layer : layers[first]) {
                for (const CodeLayer& other :
                     first == second ? std::span(&layer, 1) : std::span<const CodeLayer>(layers[second]))
                    tallyPairs(layer, other, widths_[second], marks, grid);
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
        const std::scoped_lock lock(mutex);
        total_.marked += std::reduce(marks.begin(), marks.end(), Count{});
    });
}

MarkedCount SliceCounts::single(std::size_t dimension, std::size_t condition) const
{
    return pair(dimension, condition, dimension, condition);
}

MarkedCount SliceCounts::pair(std::size_t first, std::size_t ofFirst, std::size_t second, std::size_t ofSecond) const
{
    const Grid& grid = grids_[first * widths_.size() + second];
    const std::size_t cell = ((ofFirst + 1) * widths_[second] + ofSecond + 1) * 2;
    return grid.empty() ? MarkedCount() : MarkedCount{Count{grid[cell]} + grid[cell + 1], grid[cell + 1]};
}

} // namespace tiebreak

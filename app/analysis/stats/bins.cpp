#include "app/analysis/stats/bins.h"

#include "app/analysis/stats/cell_tally.h"
#include "app/base/parallel.h"
#include "app/base/text.h"
#include "app/base/tr.h"

#include <QLocale>

#include <cmath>
#include <mutex>

namespace tiebreak {
namespace {

/// Calls `visit` with the segment's numbers as floats or doubles.
template <typename Visit>
void withNumbers(const Chunk& chunk, std::size_t rowCount, Visit visit)
{
    if (chunk.encoding == Encoding::Float32)
        return visit(chunk.as<float>());
    if (chunk.encoding == Encoding::Float64)
        return visit(chunk.as<double>());
    std::vector<double> numbers(rowCount);
    for (std::size_t row = 0; row < rowCount; ++row)
        numbers[row] = chunk.number(row);
    visit(std::span<const double>(numbers));
}

template <typename Number>
void assignBins(std::span<const Number> numbers, const std::vector<double>& exactEdges, std::span<std::uint16_t> bins)
{
    // A lookup table gives a bin at or below the right one. Comparing with the edges, as a query would, then finds the
    // exact bin.
    constexpr std::size_t steps = 2048;
    const std::vector<Number> edges(exactEdges.begin(), exactEdges.end());
    const auto last = static_cast<std::uint16_t>(edges.size() - 2);
    const double perStep = steps / (exactEdges.back() - exactEdges.front());
    std::array<std::uint16_t, steps + 2> guesses{};
    for (std::size_t step = 1, bin = 0; step < guesses.size(); ++step) {
        while (bin < last && (exactEdges[bin + 1] - exactEdges.front()) * perStep < static_cast<double>(step) - 0.5)
            ++bin;
        guesses[step] = static_cast<std::uint16_t>(bin);
    }
    for (std::size_t row = 0; row < numbers.size(); ++row) {
        const Number number = numbers[row];
        std::uint16_t bin = last + 1;
        if (number >= edges.front() && number <= edges.back()) {
            bin = guesses[static_cast<std::size_t>((number - edges.front()) * perStep)];
            while (bin < last && number >= edges[bin + 1])
                ++bin;
        }
        bins[row] = bin;
    }
}

struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();
    bool isWhole = true;
};

Extent extentOf(const Field& field, const Selection& selection)
{
    constexpr double largest = 1e15;
    std::vector<Extent> extents(selection.segmentCount());
    parallelFor(extents.size(), [&](std::size_t segment) {
        const Mask& mask = selection.mask(segment);
        withNumbers(field.chunk(segment), mask.size(), [&](auto numbers) {
            Extent extent;
            for (std::size_t row = 0; row < numbers.size(); ++row) {
                const double number = numbers[row];
                if (mask[row] != 0 && std::abs(number) < largest) {
                    extent = {std::min(extent.low, number), std::max(extent.high, number),
                              extent.isWhole && number == static_cast<double>(static_cast<std::int64_t>(number))};
                }
            }
            extents[segment] = extent;
        });
    });
    Extent whole;
    for (const Extent& extent : extents)
        whole = {std::min(whole.low, extent.low), std::max(whole.high, extent.high), whole.isWhole && extent.isWhole};
    return whole;
}

double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

double withDigits(double number, int digits)
{
    return QString::number(number, 'g', digits).toDouble();
}

template <typename CellsIn>
std::vector<Count> countCells(std::size_t cellCount, const Selection& selection, const Progress& progress,
                              CellsIn cellsIn)
{
    std::vector<Count> counts(cellCount);
    std::mutex mutex;
    parallelFor(selection.segmentCount(), [&](std::size_t segment) {
        progress.throwIfCanceled();
        const Mask& mask = selection.mask(segment);
        const std::vector<std::uint16_t> cells = cellsIn(segment, mask.size());
        const std::vector<std::uint32_t> ofSegment = tallyCells<std::uint16_t>(cells, cellCount + 1, mask);
        const std::scoped_lock lock(mutex);
        std::transform(counts.begin(), counts.end(), ofSegment.begin(), counts.begin(), std::plus());
    });
    return counts;
}

} // namespace

Bins Bins::ofScores(Field field, std::size_t count, bool isRootScale)
{
    std::vector<double> edges;
    for (std::size_t edge = 0; edge <= count; ++edge) {
        const double share = static_cast<double>(edge) / static_cast<double>(count);
        edges.push_back(withDigits(isRootScale ? share * share : share, 4));
    }
    return {std::move(field), std::move(edges), false};
}

std::optional<Bins> Bins::fitted(Field field, const Selection& selection, std::size_t count)
{
    const Extent extent = extentOf(field, selection);
    if (extent.low > extent.high)
        return std::nullopt;
    const double finest =
        extent.isWhole ? 1 : std::max({1e-9, std::abs(extent.low) * 1e-4, std::abs(extent.high) * 1e-4});
    const double step = roundStep(std::max(finest, (extent.high - extent.low) / static_cast<double>(count)));
    double multiple = std::floor(extent.low / step);
    const auto edge = [&] { return extent.isWhole ? multiple * step : withDigits(multiple * step, 12); };
    if (edge() > extent.low)
        --multiple;
    std::vector<double> edges;
    for (; edges.empty() || edges.back() <= extent.high; ++multiple)
        edges.push_back(edge());
    return Bins(std::move(field), std::move(edges), extent.isWhole);
}

QString Bins::query(std::size_t first, std::size_t last) const
{
    const auto text = [](double number) { return toQString(formatNumber(number)); };
    const double low = edges_[first];
    const double high = edges_[last + 1] - (isWhole_ ? 1 : 0);
    if (low == high)
        return field_.name + ':' + text(low);
    if (isWhole_ || last + 1 == size())
        return QString("%1:%2..%3").arg(field_.name, text(low), text(high));
    return QString("%1>=%2 %1<%3").arg(field_.name, text(low), text(high));
}

QString Bins::label(std::size_t first, std::size_t last) const
{
    const auto text = [](double number) {
        return toQString(formatNumber(number)).replace('.', QLocale().decimalPoint());
    };
    const double high = edges_[last + 1] - (isWhole_ ? 1 : 0);
    return edges_[first] == high ? text(high) : Tr::tr("%1 to %2").arg(text(edges_[first]), text(high));
}

std::vector<std::uint16_t> Bins::binsIn(std::size_t segment, std::size_t rowCount) const
{
    std::vector<std::uint16_t> bins(rowCount);
    withNumbers(field_.chunk(segment), rowCount, [&](auto numbers) { assignBins(numbers, edges_, bins); });
    return bins;
}

std::vector<Count> histogram(const Bins& bins, const Selection& selection, const Progress& progress)
{
    return countCells(bins.size(), selection, progress,
                      [&](std::size_t segment, std::size_t rowCount) { return bins.binsIn(segment, rowCount); });
}

std::vector<Count> density(const Bins& x, const Bins& y, const Selection& selection, const Progress& progress)
{
    const std::size_t width = x.size();
    const std::size_t height = y.size();
    return countCells(width * height, selection, progress, [&](std::size_t segment, std::size_t rowCount) {
        std::vector<std::uint16_t> cells = x.binsIn(segment, rowCount);
        std::ranges::transform(cells, y.binsIn(segment, rowCount), cells.begin(),
                               [=](std::size_t column, std::size_t row) {
                                   return static_cast<std::uint16_t>(
                                       column == width || row == height ? width * height : row * width + column);
                               });
        return cells;
    });
}

} // namespace tiebreak

#pragma once

#include "app/base/numbers.h"
#include "app/query/selection.h"

namespace tiebreak {

/// Intervals of a numeric field. Each holds its lower edge, and the last its upper one too.
/// A number falls into a bin exactly when the bin's query matches it.
class Bins {
public:
    /// Makes bins from 0 to 1 that are evenly spaced on a linear scale or on a square root scale.
    static Bins ofScores(Field field, std::size_t count, bool isRootScale);
    /// Makes up to about `count` bins with round edges that cover the selection's values, or none if it has no values.
    static std::optional<Bins> fitted(Field field, const Selection& selection, std::size_t count);

    const Field& field() const { return field_; }
    std::size_t size() const { return edges_.size() - 1; }
    const std::vector<double>& edges() const { return edges_; }
    QString query(std::size_t first, std::size_t last) const;
    QString label(std::size_t first, std::size_t last) const;

    /// Returns each row's bin, or size() if its number is missing or outside all bins.
    std::vector<std::uint16_t> binsIn(std::size_t segment, std::size_t rowCount) const;

private:
    Bins(Field field, std::vector<double> edges, bool isWhole)
        : field_(std::move(field)), edges_(std::move(edges)), isWhole_(isWhole)
    {
    }

    Field field_;
    std::vector<double> edges_;
    /// All values are whole numbers, and lie below the last edge.
    bool isWhole_;
};

std::vector<Count> histogram(const Bins& bins, const Selection& selection, const Progress& progress);
/// Counts the records in a grid, with one row for each bin of `y`.
std::vector<Count> density(const Bins& x, const Bins& y, const Selection& selection, const Progress& progress);

} // namespace tiebreak

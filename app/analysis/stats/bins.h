#pragma once

#include "app/base/numbers.h"
#include "app/query/selection.h"

namespace tiebreak {

/// Intervals of a numeric field. Each holds its lower edge, and the last its upper one too.
/// A number falls into a bin exactly when the bin's query matches it.
class Bins {
public:
    /// From 0 to 1, evenly spaced, or evenly in the square root.
    static Bins ofScores(Field field, std::size_t count, bool isRootScale);
    /// At most about `count` bins with round edges, over the selection's values. Nothing if it has none.
    static std::optional<Bins> fitted(Field field, const Selection& selection, std::size_t count);

    const Field& field() const { return field_; }
    std::size_t size() const { return edges_.size() - 1; }
    const std::vector<double>& edges() const { return edges_; }
    QString query(std::size_t first, std::size_t last) const;
    QString label(std::size_t first, std::size_t last) const;

    /// Each row's bin; size() where its number is missing or outside them all.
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
/// Row by row of `y`.
std::vector<Count> density(const Bins& x, const Bins& y, const Selection& selection, const Progress& progress);

} // namespace tiebreak

#pragma once

#include "app/base/progress.h"
#include "app/query/matchers.h"

namespace tiebreak {

using Rows = std::vector<Row>;

/// The records that match a query.
class Selection {
public:
    /// Throws QueryError.
    Selection(const SnapshotPtr& snapshot, const QString& query, const Progress& progress);
    /// The records of `outer` that also match the query.
    Selection(const SnapshotPtr& snapshot, const Selection& outer, const QString& query, const Progress& progress);

    std::size_t count() const { return firstPositions_.back(); }
    std::size_t segmentCount() const { return masks_.size(); }
    const Mask& mask(std::size_t segment) const { return masks_[segment]; }
    /// How many matches lie in earlier segments.
    std::size_t firstPosition(std::size_t segment) const { return firstPositions_[segment]; }
    bool contains(Row row) const;
    /// Returns the matches in the order of the source.
    Rows rows() const;

private:
    Selection(const SnapshotPtr& snapshot, const Selection* outer, const QString& query, const Progress& progress);

    IndexPtr index_;
    std::vector<Mask> masks_;
    std::vector<std::size_t> firstPositions_;
};

} // namespace tiebreak

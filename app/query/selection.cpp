#include "app/query/selection.h"

#include "app/base/parallel.h"
#include "app/query/compiler.h"

#include <numeric>

namespace tiebreak {

Selection::Selection(const SnapshotPtr& snapshot, const QString& query, const Progress& progress)
    : Selection(snapshot, nullptr, query, progress)
{
}

Selection::Selection(const SnapshotPtr& snapshot, const Selection& outer, const QString& query,
                     const Progress& progress)
    : Selection(snapshot, &outer, query, progress)
{
}

Selection::Selection(const SnapshotPtr& snapshot, const Selection* outer, const QString& query,
                     const Progress& progress)
    : index_(snapshot->index), masks_(index_->table().segmentCount()), firstPositions_(masks_.size() + 1)
{
    const Matcher matcher = compileQuery(snapshot, query);
    parallelFor(masks_.size(), [&](std::size_t segment) {
        progress.step(segment, masks_.size());
        Mask& mask = masks_[segment];
        mask = outer ? outer->mask(segment) : Mask(index_->table().rowCount(segment), 1);
        if (!mask.empty())
            matcher(segment, mask);
        firstPositions_[segment + 1] = std::accumulate(mask.begin(), mask.end(), Row{0});
    });
    std::partial_sum(firstPositions_.begin(), firstPositions_.end(), firstPositions_.begin());
}

bool Selection::contains(Row row) const
{
    const Place at = index_->table().place(row);
    return masks_[at.segment][at.row] != 0;
}

Rows Selection::rows() const
{
    Rows rows(count());
    parallelFor(masks_.size(), [&](std::size_t segment) {
        const std::span<const std::uint8_t> mask(masks_[segment]);
        const Row first = index_->table().firstRow(segment);
        const std::size_t end = firstPositions_[segment + 1];
        // This loop has no branch, because the processor cannot predict which rows match.
        for (std::size_t row = 0, position = firstPositions_[segment]; position < end; position += mask[row++])
            rows[position] = first + static_cast<Row>(row);
    });
    return rows;
}

} // namespace tiebreak

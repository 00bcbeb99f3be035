#include "app/query/view.h"

#include "app/query/catalog.h"
#include "app/query/sorting.h"

namespace tiebreak {

View::View(const SnapshotPtr& snapshot, const ViewSpec& spec, const Progress& progress)
    : selection(snapshot, spec.query, progress),
      rows(spec.sort.isEmpty() ? selection.rows()
                               : sortedRows(selection, findField(snapshot, spec.sort), spec.descending, progress))
{
    if (spec.sort.isEmpty() && spec.descending)
        std::ranges::reverse(rows);
}

} // namespace tiebreak

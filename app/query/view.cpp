#include "app/query/view.h"

#include "app/query/catalog.h"
#include "app/query/sorting.h"
#include "app/query/terms.h"

namespace tiebreak {

const Sample* sampleIn(const Snapshot& snapshot, const ViewSpec& spec)
{
    const QStringList names = chosenValues(spec.query, "sample");
    const auto found = std::ranges::find_if(snapshot.samples, [&](const Sample& sample) {
        return names.size() == 1 && names.contains(sample.name, Qt::CaseInsensitive);
    });
    return found == snapshot.samples.end() ? nullptr : &*found;
}

View::View(const SnapshotPtr& snapshot, const ViewSpec& spec, const Progress& progress)
    : selection(snapshot, spec.query, progress),
      rows(spec.sort.isEmpty() ? selection.rows()
                               : sortedRows(selection, findField(snapshot, spec.sort), spec.descending, progress))
{
    if (spec.sort.isEmpty() && spec.descending)
        std::ranges::reverse(rows);
}

} // namespace tiebreak

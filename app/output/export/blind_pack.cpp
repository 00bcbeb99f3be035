#include "app/output/export/blind_pack.h"

#include "app/analysis/team/work_lists.h"
#include "app/base/error.h"
#include "app/base/text.h"
#include "app/labels/blinder.h"
#include "app/output/messages.h"
#include "app/query/terms.h"
#include "app/screening/screeners.h"

#include <QFileInfo>

namespace tiebreak {
namespace {

const Sample* sampleHolding(const Snapshot& snapshot, const Rows& rows)
{
    const auto found = std::ranges::find_if(snapshot.samples, [&](const Sample& sample) {
        const std::string name = sample.name.toStdString();
        return std::ranges::all_of(rows, [&](Row row) { return snapshot.labels.at(row).samples.contains(name); });
    });
    return found == snapshot.samples.end() ? nullptr : &*found;
}

/// The order of a view or a source can reveal the scores. So the records of one sample keep the sample's shuffled
/// order, and any others are put in random order.
Rows inBlindOrder(const Snapshot& snapshot, Rows rows)
{
    if (const Sample* sample = sampleHolding(snapshot, rows)) {
        const std::string name = sample->name.toStdString();
        std::ranges::sort(rows, {}, [&](Row row) { return snapshot.labels.at(row).samples.at(name).position; });
        return rows;
    }
    std::ranges::stable_sort(rows, {}, [&](Row row) { return snapshot.index->table().word(columns::idHash, row); });
    return rows;
}

QString coderOf(const Snapshot& snapshot, const ExportRequest& request)
{
    if (!request.coder.isEmpty())
        return snapshot.curatorName(request.coder);
    const ViewSpec view = request.view.value_or(ViewSpec());
    const Assignment* assignment = assignmentIn(snapshot, view);
    const QStringList named = chosenValues(view.query, assignment ? assignment->field() : "assigned");
    const bool namesOne = named.size() == 1 && named.front() != "me" && !snapshot.assignments.empty();
    return namesOne ? toQString(personIn(snapshot.rater(named.front().toStdString()).raterId)) : QString();
}

} // namespace

ExportCounts exportBlind(const SnapshotPtr& snapshot, const Rows& rows, const ExportRequest& request,
                         const Progress& progress)
{
    if (request.format == ExportFormat::Labels || request.split || request.withCard || request.training)
        throw UsageError(msg::blindPackHasRecordsOnly());
    checkExportPath(*snapshot->index, request.path);
    if (QFileInfo::exists(request.path + ".tiebreak"))
        throw Error(msg::packAlreadyLabeled(request.path));

    Snapshot asking = *snapshot;
    if (const Sample* sample = sampleHolding(asking, rows))
        asking.asked = asking.askedIn(*sample);
    if (const std::optional<Stage> stage = stageIn(asking, request.view.value_or(ViewSpec())))
        asking.asked = askedAt(asking.codebook(), *stage);
    const QString coder = coderOf(*snapshot, request);
    // A workbook shows a coder those of their own labels that they must check again.
    const bool showsOwnLabels = request.format == ExportFormat::Excel && request.columns.isEmpty() && !coder.isEmpty();
    const SnapshotPtr blind =
        Blinder(showsOwnLabels ? curatorId(coder) : "").blind(std::make_shared<const Snapshot>(std::move(asking)));
    return exportRecords(blind, inBlindOrder(*snapshot, rows),
                         {.path = request.path,
                          .format = request.format,
                          .columns = request.columns,
                          .withAbstracts = true,
                          .coder = coder},
                         progress);
}

} // namespace tiebreak

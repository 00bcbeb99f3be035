#include "app/output/export/join.h"

#include "app/output/export/export.h"
#include "app/output/messages.h"

#include <numeric>

namespace tiebreak {
namespace {

bool hasMoreThanLabels(const ReviewState& state)
{
    bool hasMarks = false;
    state.snapshot->labels.forEach([&](Row, const RecordLabels& labels) {
        hasMarks = hasMarks || !labels.drafts.empty() || !labels.laterBy.empty();
    });
    return hasMarks || !state.snapshot->samples.empty() || !state.snapshot->assignments.empty() ||
           !state.snapshot->hunts.empty() || !state.settings->all(EventType::View).empty();
}

} // namespace

PlannedAdd joinInto(const QString& path, Review& review, AddRequest request, const Progress& progress)
{
    if (formatOfPath(path).value_or(ExportFormat::JsonLines) != ExportFormat::JsonLines)
        throw UsageError(msg::joinNeedsJsonLines());
    checkExportPath(review.source(), path);
    checkExportPath(resolveSource(request.path), path);
    request.passesOverDoubts = true;
    PlannedAdd plan = planAdding(review, request, progress);
    const SnapshotPtr joined = Review({review.source(), {.settled = plan.choice}}, progress).snapshot();
    Rows rows(joined->index->rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    exportRecords(joined, rows, {path}, progress);
    if (hasMoreThanLabels(review.state()))
        plan.warnings.push_back(msg::joinLeavesReview(review.source()));
    return plan;
}

} // namespace tiebreak

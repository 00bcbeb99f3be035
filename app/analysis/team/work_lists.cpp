#include "app/analysis/team/work_lists.h"

#include "app/base/text.h"
#include "app/query/syntax.h"
#include "app/query/terms.h"

namespace tiebreak {
namespace {

constexpr QLatin1StringView ownRechecks("recheck:me");

} // namespace

QString queryOf(const Assignment& assignment, const std::string& coder)
{
    if (!coder.empty())
        return assignment.field() + ':' + quoted(toQString(coder));
    return "has:" + quoted("assigned." + assignment.name);
}

ViewSpec queueOf(const Snapshot& snapshot, const Assignment& assignment, const std::string& coder)
{
    if (assignment.sample.isEmpty())
        return {queryOf(assignment, coder)};
    const Sample& sample = snapshot.sample(assignment.sample);
    return {sample.query() + ' ' + queryOf(assignment, coder), sample.orderField()};
}

const Assignment* assignmentIn(const Snapshot& snapshot, const ViewSpec& spec)
{
    const auto found = std::ranges::find_if(snapshot.assignments, [&](const Assignment& assignment) {
        return !chosenValues(spec.query, assignment.field()).isEmpty() ||
               termsOf(spec.query).contains(queryOf(assignment));
    });
    return found == snapshot.assignments.end() ? nullptr : &*found;
}

bool isWorkList(const Snapshot& snapshot, const ViewSpec& spec)
{
    return assignmentIn(snapshot, spec) || termsOf(spec.query).contains(ownRechecks);
}

ViewSpec withinShare(const Snapshot& snapshot, ViewSpec spec, const std::string& coder)
{
    const Sample* sample = sampleIn(snapshot, spec);
    const auto isShareOfSample = [&](const Assignment& dealt) {
        return dealt.sample == sample->name && std::ranges::count(dealt.coders, coder) > 0;
    };
    if (sample && spec.query == sample->query() && std::ranges::any_of(snapshot.assignments, isShareOfSample))
        spec.query += " assigned:" + quoted(toQString(coder));
    return spec;
}

Rows rowsLeftFor(const Snapshot& snapshot, const Assignment& assignment, const std::string& coder)
{
    const std::string raterId = curatorId(toQString(coder));
    const Asked asked = snapshot.askedIn(assignment);
    Rows rows;
    snapshot.labels.forEach([&](Row row, const RecordLabels& labels) {
        if (labels.isAssignedTo(coder, assignment.key) &&
            (!labels.isCompleteBy(raterId, snapshot.codebook(), asked) || labels.mustRecheck(raterId)))
            rows.push_back(row);
    });
    return rows;
}

OwnWork ownWorkOf(const Snapshot& snapshot, const std::string& curator)
{
    const std::string raterId = curatorId(toQString(curator));
    OwnWork work;
    for (const Assignment& assignment : snapshot.assignments) {
        if (work.assignment || std::ranges::count(assignment.coders, curator) == 0)
            continue;
        const Asked asked = snapshot.askedIn(assignment);
        work.left = std::ranges::count_if(rowsLeftFor(snapshot, assignment, curator), [&](Row row) {
            return !snapshot.labels.at(row).isCompleteBy(raterId, snapshot.codebook(), asked);
        });
        if (work.left > 0)
            work.assignment = assignment;
    }
    if (snapshot.codebook().edition == 0)
        return work;
    snapshot.labels.forEach([&](Row, const RecordLabels& labels) {
        if (!labels.mustRecheck(raterId))
            return;
        work.isRecheckBlind = work.isRecheckBlind || labels.labelOf(raterId)->sawPredictions == false;
        if (work.toRecheck++ > 0)
            return;
        work.recheckQueue = {ownRechecks};
        if (!labels.samples.empty()) {
            const Sample& sample = snapshot.sample(toQString(labels.samples.begin()->first));
            work.recheckQueue = {sample.query() + ' ' + ownRechecks, sample.orderField()};
        }
    });
    return work;
}

bool OwnWork::isShareShownIn(const Snapshot& snapshot, const ViewSpec& view) const
{
    if (!chosenValues(view.query, "assigned").isEmpty())
        return true;
    const Assignment* shown = assignmentIn(snapshot, view);
    return shown && assignment && !chosenValues(view.query, shown->field()).isEmpty() &&
           shown->time >= assignment->time;
}

const Assignment* latestAssignmentOf(const Snapshot& snapshot, const std::string& coder)
{
    const auto found = std::find_if(snapshot.assignments.rbegin(), snapshot.assignments.rend(),
                                    [&](const Assignment& one) { return std::ranges::count(one.coders, coder) > 0; });
    return found == snapshot.assignments.rend() ? nullptr : &*found;
}

} // namespace tiebreak

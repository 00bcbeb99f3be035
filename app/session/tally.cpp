#include "app/session/tally.h"

#include "app/labels/standing.h"

#include <QDateTime>

namespace tiebreak {

namespace {

bool countsAlike(const Tally& first, const Tally& second)
{
    const auto basisOf = [](const Tally& tally) {
        const Snapshot& snapshot = *tally.snapshot;
        return std::tie(tally.view, tally.raterId, tally.day, snapshot.index, snapshot.asked, snapshot.viewer,
                        snapshot.isForAdjudicator);
    };
    return first.snapshot && second.snapshot && basisOf(first) == basisOf(second);
}

} // namespace

Tally Tally::take(SnapshotPtr snapshot, ViewPtr view, std::string raterId, QDate day, const Tally& earlier)
{
    Tally tally{std::move(snapshot), std::move(view), std::move(raterId), day};
    const Snapshot& now = *tally.snapshot;
    const Selection& selection = tally.view->selection;
    // UTC times in ISO notation sort as text, so they can be compared without being parsed.
    const auto startOf = [](QDate date) { return date.startOfDay().toUTC().toString(Qt::ISODateWithMs).toStdString(); };
    const std::string begin = startOf(day);
    const std::string end = startOf(day.addDays(1));
    const int untouchedWait = now.isWaiting({}) ? 1 : 0;
    const auto counter = [&](int sign) {
        return [&, sign](Row row, const RecordLabels& labels) {
            if (const LabelPtr label = labels.labelOf(tally.raterId);
                label && label->labeledAt >= begin && label->labeledAt < end)
                tally.labeledToday += sign;
            if (selection.contains(row))
                tally.left += std::ptrdiff_t{sign} * ((now.isWaiting(labels) ? 1 : 0) - untouchedWait);
        };
    };
    if (countsAlike(tally, earlier)) {
        tally.labeledToday = earlier.labeledToday;
        tally.left = earlier.left;
        now.labels.forEachApartFrom(earlier.snapshot->labels, counter(1));
        earlier.snapshot->labels.forEachApartFrom(now.labels, counter(-1));
    } else {
        tally.left = selection.count() * untouchedWait;
        now.labels.forEach(counter(1));
    }
    // Duplicates and records that were excluded earlier have no label at this stage, and need none.
    if (now.codebook().screening && !now.isBlind) {
        const Standings standings(tally.snapshot);
        const Standing waiting =
            stageAsked(now.codebook(), now.asked) == Stage::Abstract ? Standing::ToScreen : Standing::ToAssess;
        tally.left = std::ranges::count(selection.rows(), waiting, [&](Row row) { return standings.standingOf(row); });
    }
    return tally;
}

} // namespace tiebreak

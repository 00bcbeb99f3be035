#include "app/session/tally.h"

#include "app/labels/standing.h"

#include <QDateTime>

namespace tiebreak {

Tally takeTally(const Snapshot& snapshot, const Selection& selection, const std::string& raterId, QDate today)
{
    // UTC times in ISO notation sort as text, so they can be compared without being parsed.
    const auto startOf = [](QDate day) { return day.startOfDay().toUTC().toString(Qt::ISODateWithMs).toStdString(); };
    const std::string begin = startOf(today);
    const std::string end = startOf(today.addDays(1));
    const bool untouchedWait = snapshot.isWaiting({});
    Tally tally{.left = untouchedWait ? selection.count() : 0};
    snapshot.labels.forEach([&](Row row, const RecordLabels& labels) {
        if (const LabelPtr label = labels.labelOf(raterId);
            label && label->labeledAt >= begin && label->labeledAt < end)
            ++tally.labeledToday;
        if (selection.contains(row) && snapshot.isWaiting(labels) != untouchedWait)
            untouchedWait ? --tally.left : ++tally.left;
    });
    // Duplicates and records that were excluded earlier have no label at this stage, and need none.
    if (snapshot.codebook().screening && !snapshot.isBlind) {
        const Standings standings(std::make_shared<const Snapshot>(snapshot));
        const Standing waiting = stageAsked(snapshot.codebook(), snapshot.asked) == Stage::Abstract
                                     ? Standing::ToScreen
                                     : Standing::ToAssess;
        tally.left = std::ranges::count(selection.rows(), waiting, [&](Row row) { return standings.standingOf(row); });
    }
    return tally;
}

} // namespace tiebreak

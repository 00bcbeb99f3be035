#include "app/session/tally.h"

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
    return tally;
}

} // namespace tiebreak

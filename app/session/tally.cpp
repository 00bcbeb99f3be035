#include "app/session/tally.h"

#include <QDateTime>

namespace tiebreak {

Tally takeTally(const Snapshot& snapshot, const Selection& selection, const std::string& model, QDate today)
{
    // Times in UTC and ISO notation order as text does, which spares parsing each.
    const auto startOf = [](QDate day) { return day.startOfDay().toUTC().toString(Qt::ISODateWithMs).toStdString(); };
    const std::string begin = startOf(today);
    const std::string end = startOf(today.addDays(1));
    Tally tally{.left = selection.count()};
    snapshot.labels.forEach([&](Row row, const RecordLabels& labels) {
        if (const LabelPtr label = labels.labelOf(model); label && label->labeledAt >= begin && label->labeledAt < end)
            ++tally.labeledToday;
        if (selection.contains(row) && labels.status(snapshot.codebook(), snapshot.asked) == LabelStatus::Complete)
            --tally.left;
    });
    return tally;
}

} // namespace tiebreak

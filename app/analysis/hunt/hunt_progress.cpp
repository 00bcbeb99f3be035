#include "app/analysis/hunt/hunt_progress.h"

#include "app/analysis/hunt/messages.h"
#include "app/base/tr.h"

namespace tiebreak {
namespace {

void advise(HuntProgress& progress, const Hunt& hunt)
{
    const Count setAside = progress.setAside.size();
    const ReadingRecord& reading = progress.reading;
    const Count more = readsUntilStop(reading, hunt.recall, hunt.confidence);
    const QString recall = formatTick(hunt.recall);
    progress.isTestPassed = more == 0 && !reading.finds.empty();
    progress.p = stoppingP(reading, hunt.recall);
    progress.mayStop = reading.unread == 0 || (progress.isTestPassed && setAside == 0);
    if (reading.unread == 0)
        progress.advice = msg::huntAllRead();
    else if (progress.isTestPassed)
        progress.advice =
            setAside > 0 ? msg::huntSetAside(setAside) : msg::huntMayStop(formatTick(hunt.confidence), recall);
    else if (reading.finds.empty())
        progress.advice = msg::huntCannotTell();
    else
        progress.advice =
            (missesThatFail(reading.finds.size(), hunt.recall) == 1 ? msg::huntTooFew : msg::huntGoOn)(more, recall);
}

std::optional<HuntTurn::Moment> firstTurn(const RecordLabels& labels, const std::string& huntKey)
{
    std::optional<HuntTurn::Moment> first;
    for (const HuntTurn& turn : labels.huntTurns) {
        if (turn.huntKey == huntKey && (!first || turn.moment < *first))
            first = turn.moment;
    }
    return first;
}

} // namespace

std::optional<bool> curatorsVerdict(const RecordLabels& labels, Subject subject)
{
    if (labels.slots.empty())
        return std::nullopt;
    const ClassIndex hunted = subject.classIndex.value_or(flagYes);
    if (const Answer final = labels.finalAnswer(subject.question); final.isAnswered())
        return final.has(hunted);
    std::optional<bool> verdict;
    for (const LabelPtr& label : labels.curatorsLabels()) {
        if (const Answer& answer = label->form.answer(subject.question); answer.isAnswered())
            verdict = verdict.value_or(false) || answer.has(hunted);
    }
    return verdict;
}

std::vector<Judged> judgedRecords(const Snapshot& snapshot, Subject subject)
{
    std::vector<Judged> judged;
    snapshot.labels.forEach([&](Row row, const RecordLabels& labels) {
        if (const std::optional<bool> verdict = curatorsVerdict(labels, subject))
            judged.push_back({row, *verdict});
    });
    return judged;
}

HuntProgress progressOf(const Snapshot& snapshot, const Hunt& hunt, const Selection& view)
{
    const Subject subject = requireOneClass(snapshot.codebook(), hunt.subject);
    const std::string key = hunt.key();
    HuntProgress progress{.reading = {.unread = view.count()}};
    std::vector<std::tuple<HuntTurn::Moment, Row, bool>> turns;
    snapshot.labels.forEach([&](Row row, const RecordLabels& labels) {
        const std::optional<bool> verdict = curatorsVerdict(labels, subject);
        const Count inView = view.contains(row) ? 1 : 0;
        const std::optional<HuntTurn::Moment> turn = firstTurn(labels, key);
        if (!verdict) {
            if (inView > 0 && (turn || snapshot.isLater(labels)))
                progress.setAside.push_back(row);
            return;
        }
        progress.reading.unread -= inView;
        if (turn) {
            turns.emplace_back(*turn, row, *verdict);
        } else {
            progress.readOtherwise += inView;
            progress.foundOtherwise += *verdict ? inView : 0;
        }
    });
    std::ranges::sort(turns);
    for (const auto& [moment, row, isPositive] : turns) {
        progress.inOrder.push_back(row);
        if (isPositive)
            progress.reading.finds.push_back(progress.inOrder.size());
    }
    progress.reading.read = turns.size();
    advise(progress, hunt);
    return progress;
}

QString HuntProgress::describeCounts() const
{
    const QString inQueue =
        Tr::tr("%1 found in %2 read").arg(formatCount(reading.finds.size()), formatCount(reading.read));
    return readOtherwise == 0 ? inQueue
                              : Tr::tr("%1 (outside this queue, %2 in %3)")
                                    .arg(inQueue, formatCount(foundOtherwise), formatCount(readOtherwise));
}

ReportTable HuntProgress::asTable() const
{
    ReportTable table{{Tr::tr("Records read"), Tr::tr("Positives found")}};
    for (const Count read : reading.finds)
        table.rows.push_back({ReportCell::ofCount(read, {}), ReportCell::ofCount(table.rows.size() + 1, {})});
    if (reading.finds.empty() || reading.finds.back() < reading.read)
        table.rows.push_back({ReportCell::ofCount(reading.read, {}), ReportCell::ofCount(reading.finds.size(), {})});
    return table;
}

} // namespace tiebreak

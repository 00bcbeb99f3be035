#include "app/review/merge/merge_log.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/entry.h"
#include "app/review/messages.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

void store(Transaction& transaction, const LoggedMerge& merge)
{
    transaction.set(EventType::Merge, merge.subject,
                    toText({{"file", merge.file.toStdString()},
                            {"time", merge.time.toUTC().toString(Qt::ISODate).toStdString()},
                            {"labels", merge.labelCount},
                            {"undone", merge.isUndone}}));
}

std::vector<MergeStep> stepsOf(const ReviewStore& store, const LoggedMerge& merge)
{
    std::vector<MergeStep> steps;
    for (const Event& event : store.eventsOf(std::array<RecordKey, 1>{})) {
        if (event.isAbout(EventType::MergeSteps, merge.subject))
            steps = mergeStepsFromText(event.body);
    }
    return steps;
}

/// Returns false if the label has changed since the merge, or its record is gone.
bool takeBack(Transaction& transaction, const MergeStep& step)
{
    const Events heads = transaction.store().state().headsOf(step.record);
    const auto row = heads.empty() ? std::nullopt : findRow(*transaction.snapshot().index, *heads.front().record);
    if (!row)
        return false;
    const LabelSlot* slot = transaction.snapshot().labels.at(*row).findSlot(step.raterId);
    if (!slot || slot->ownRevision() != step.revision)
        return false;
    transaction.revise(*row, revisionAfter(*slot, step.earlierEntry, step.earlierRevision, cause::undo));
    return true;
}

} // namespace

std::vector<LoggedMerge> mergeLog(const Settings& settings)
{
    std::vector<LoggedMerge> merges;
    for (const auto& [subject, value] : settings.all(EventType::Merge)) {
        const Json json = parseJson(value);
        merges.push_back({toQString(subject).section(' ', 0, 0).toInt(), wordsAt(json, "file"),
                          QDateTime::fromString(wordsAt(json, "time"), Qt::ISODate).toLocalTime(),
                          wordsAt(json, "labels").toULongLong(), member(json, "undone") == true, subject});
    }
    std::ranges::sort(merges, {}, [](const LoggedMerge& merge) { return std::tie(merge.number, merge.time); });
    return merges;
}

void logMerge(Transaction& transaction, const QString& path, const std::vector<MergeStep>& steps)
{
    if (steps.empty())
        return;
    const std::vector<LoggedMerge> earlier = mergeLog(transaction.settings());
    const int number = earlier.empty() ? 1 : earlier.back().number + 1;
    const std::string subject = std::to_string(number) + ' ' + transaction.uniqueKey();
    store(transaction,
          {number, QFileInfo(path).fileName(), QDateTime::currentDateTimeUtc(), steps.size(), false, subject});
    transaction.addToHistory(std::nullopt,
                             {.type = EventType::MergeSteps, .subject = subject, .body = mergeStepsToText(steps)});
}

NewRevision revisionAfter(const LabelSlot& slot, std::string_view entry, Revision own, std::string_view why)
{
    const Revision revision = std::max(own, slot.revision() + 1);
    return {slot.raterId, revision, entry.empty() ? std::string() : reassigned(entry, slot.raterId, revision), why,
            revision == own ? std::nullopt : std::optional(own)};
}

QString UndoneMerge::summary() const
{
    const QString text = Tr::tr("Took back %Ln label(s).", nullptr, static_cast<int>(restored));
    return kept == 0 ? text
                     : text + ' ' +
                           Tr::tr("Kept %Ln label(s) that changed after the merge.", nullptr, static_cast<int>(kept));
}

UndoneMerge UndoMerge::applyTo(Transaction& transaction)
{
    std::vector<LoggedMerge> merges = mergesInForce(transaction.settings());
    if (merges.empty())
        throw Error(msg::noMergeToUndo());
    LoggedMerge& latest = merges.back();
    latest.isUndone = true;
    store(transaction, latest);

    UndoneMerge undone;
    for (const MergeStep& step : stepsOf(transaction.store(), latest))
        ++(takeBack(transaction, step) ? undone.restored : undone.kept);
    return undone;
}

std::vector<LoggedMerge> mergesInForce(const Settings& settings)
{
    std::vector<LoggedMerge> merges = mergeLog(settings);
    std::erase_if(merges, std::mem_fn(&LoggedMerge::isUndone));
    return merges;
}

} // namespace tiebreak

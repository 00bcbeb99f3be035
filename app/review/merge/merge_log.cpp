#include "app/review/merge/merge_log.h"

#include "app/base/text.h"
#include "app/base/tr.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr std::string_view mergePrefix = "merge:";

std::string timeNow()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
}

void log(const LoggedMerge& merge, ReviewContents& change)
{
    change.settings[std::string(mergePrefix) + std::to_string(merge.number)] =
        toText({{"file", merge.file.toStdString()},
                {"time", merge.time.toUTC().toString(Qt::ISODate).toStdString()},
                {"labels", merge.labelCount},
                {"undone", merge.isUndone}});
}

std::string ownerPrefix(int number)
{
    return std::to_string(number) + ' ';
}

/// Revisions only grow, so an entry that comes in below the slot's is renumbered, and a mark keeps its own number.
void replace(const RecordIdentity& record, const LabelSlot& slot, std::string_view entry, Revision own,
             std::string_view why, ReviewContents& change)
{
    if (slot.inSource && (!slot.reviewed || !isSameLabel(slot.inSource, slot.reviewed->label)))
        change.events.push_back(eventFromSource(record, *slot.inSource));
    LabelEvent event{record, slot.raterId, std::max(own, slot.revision() + 1), std::string(why), timeNow()};
    if (!entry.empty()) {
        Json json = parseJson(entry);
        json["model"] = slot.raterId;
        json["revision"] = event.revision;
        event.entry = toText(json);
    }
    if (event.revision != own)
        change.marks.push_back(
            {record, std::string(marks::renumbered), slot.raterId, toText(Json::array({event.revision, own}))});
    change.events.push_back(std::move(event));
}

} // namespace

std::vector<LoggedMerge> mergeLog(const ReviewState& state)
{
    std::vector<LoggedMerge> merges;
    for (const auto& [key, value] : state.settings) {
        if (!key.starts_with(mergePrefix))
            continue;
        const Json json = parseJson(value);
        const auto words = [&](std::string_view name) { return toQString(scalarText(member(json, name))); };
        merges.push_back({toQString(key.substr(mergePrefix.size())).toInt(), words("file"),
                          QDateTime::fromString(words("time"), Qt::ISODate).toLocalTime(),
                          words("labels").toULongLong(), member(json, "undone") == true});
    }
    std::ranges::sort(merges, {}, &LoggedMerge::number);
    return merges;
}

void addToLog(int number, const QString& path, std::uint64_t labelCount, ReviewContents& change)
{
    log({number, QFileInfo(path).fileName(), QDateTime::currentDateTimeUtc(), labelCount}, change);
}

LabelEvent mergedEvent(const RecordIdentity& record, const Label& label)
{
    return {record, label.raterId, label.revision, std::string(cause::merge), timeNow(), label.json};
}

void addMerged(const Snapshot& snapshot, Row row, const LabelSlot& slot, const LabelPtr& label, Revision revision,
               int number, ReviewContents& change)
{
    const RecordIdentity record = identify(*snapshot.index, row);
    replace(record, slot, label ? std::string_view(label->json) : std::string_view(), revision, cause::merge, change);
    change.marks.push_back({record, std::string(marks::merged), ownerPrefix(number) + slot.raterId,
                            toText({{"revision", revision},
                                    {"earlier_revision", slot.ownRevision()},
                                    {"earlier_entry", slot.current() ? slot.current()->json : std::string()}})});
}

QString UndoneMerge::summary() const
{
    const QString text = Tr::tr("Took back %Ln label(s).", nullptr, static_cast<int>(restored));
    return kept == 0 ? text
                     : text + ' ' +
                           Tr::tr("Kept %Ln label(s) that changed after the merge.", nullptr, static_cast<int>(kept));
}

UndoneMerge undoMerge(Review& review)
{
    std::vector<LoggedMerge> merges = mergeLog(review.state());
    std::erase_if(merges, std::mem_fn(&LoggedMerge::isUndone));
    if (merges.empty())
        throw Error(Tr::tr("There is no merge to undo."));
    LoggedMerge& latest = merges.back();
    latest.isUndone = true;

    const std::vector<Mark> merged = review.storedMarks(marks::merged);
    const std::string prefix = ownerPrefix(latest.number);
    UndoneMerge undone;
    review.amend([&](const Snapshot& snapshot) {
        ReviewContents change;
        log(latest, change);
        for (const Mark& mark : merged) {
            if (!mark.owner.starts_with(prefix))
                continue;
            const Json step = parseJson(mark.value);
            const auto row = findRow(*snapshot.index, mark.record);
            const LabelSlot* slot = row ? snapshot.labels.at(*row).findSlot(mark.owner.substr(prefix.size())) : nullptr;
            if (!slot || slot->ownRevision() != readRevision(member(step, "revision"))) {
                ++undone.kept;
                continue;
            }
            replace(mark.record, *slot, scalarText(member(step, "earlier_entry")),
                    readRevision(member(step, "earlier_revision")), cause::undo, change);
            ++undone.restored;
        }
        return change;
    });
    return undone;
}

} // namespace tiebreak

#include "app/review/label_changes.h"

#include "app/base/text.h"
#include "app/base/tr.h"

#include <QDateTime>

namespace tiebreak {
namespace {

std::string now()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
}

const RecordLabels& labelsOf(const Snapshot& snapshot, const RecordIdentity& record)
{
    static const RecordLabels none;
    const auto row = findRow(*snapshot.index, record);
    return row ? snapshot.labels.at(*row) : none;
}

/// Adjudicators share one series of revisions, so that the latest decision is the one that holds.
Revision nextRevision(const RecordLabels& labels, const LabelSlot& slot)
{
    Revision latest = slot.revision();
    for (const LabelSlot& other : labels.slots) {
        if (slot.raterId.starts_with(adjudicatorPrefix) && other.raterId.starts_with(adjudicatorPrefix))
            latest = std::max(latest, other.revision());
    }
    return latest + 1;
}

/// `content` null withdraws the label.
void addRevision(const Snapshot& snapshot, const RecordIdentity& record, const LabelSlot& slot,
                 std::optional<Label> content, const Label* previous, std::string_view why, ReviewContents& change)
{
    if (slot.inSource && (!slot.reviewed || !isSameLabel(slot.inSource, slot.reviewed->label)))
        change.events.push_back(eventFromSource(record, *slot.inSource));
    LabelEvent event{record, slot.raterId, nextRevision(labelsOf(snapshot, record), slot), std::string(why), now()};
    if (content) {
        content->raterId = slot.raterId;
        content->revision = event.revision;
        content->labeledAt = event.time;
        content->unreadable.clear();
        event.entry = makeLabel(snapshot.codebook(), std::move(*content), previous)->json;
    }
    change.events.push_back(std::move(event));
}

} // namespace

std::optional<LabelEdit> addEdit(const Snapshot& snapshot, const LabelEdit& edit, std::string_view why,
                                 ReviewContents& change)
{
    // Undoing must be able to bring back a label that came from elsewhere and broke a rule.
    const bool isUnresolved = edit.raterId.starts_with(adjudicatorPrefix) && !edit.ruling.resolved;
    if (edit.form && why != cause::undo && !isUnresolved) {
        if (const Message rule = brokenRule(snapshot.codebook(), *edit.form); !rule.isEmpty())
            throw Error(rule);
    }
    if (!findRow(*snapshot.index, edit.record))
        throw Error(Tr::tr("The record %1 is no longer in the source.").arg(toQString(edit.record.id)));
    const RecordLabels& labels = labelsOf(snapshot, edit.record);
    if (why == cause::edit || why == cause::bulk) {
        addDraft(snapshot, edit.record, draftOwner(edit.raterId), std::nullopt, change);
        if (labels.later && edit.form && !firstOpenQuestion(snapshot.codebook(), *edit.form, snapshot.asked))
            change.marks.push_back({edit.record, std::string(marks::later)});
    }

    const LabelSlot* known = labels.findSlot(edit.raterId);
    const LabelSlot slot = known ? *known : LabelSlot{edit.raterId};
    const LabelPtr& previous = slot.current();
    const std::optional<Form> previousForm = previous ? std::optional(previous->form) : std::nullopt;
    const Ruling previousRuling = previous ? previous->ruling : Ruling();
    const bool isOverruled = previous && previous->isAdjudication() && labels.adjudication() != previous;
    if (edit.form == previousForm && edit.ruling == previousRuling && !isOverruled &&
        slot.writeState() != WriteState::EditedElsewhere)
        return std::nullopt;

    // Once seen, predictions cannot be unseen; nor does a blind edit vouch for answers that came from elsewhere.
    std::optional<bool> sawPredictions =
        previous && edit.sawPredictions != true ? previous->sawPredictions : edit.sawPredictions;
    if (labels.seenBy.contains(personIn(edit.raterId)) || labels.seenBy.contains(std::string_view()))
        sawPredictions = true;
    std::optional<Label> content;
    if (edit.form)
        content = Label{.form = *edit.form, .sawPredictions = sawPredictions, .ruling = edit.ruling};
    addRevision(snapshot, edit.record, slot, std::move(content), previous.get(), why, change);
    return LabelEdit{edit.record, edit.raterId, previousForm, sawPredictions, previousRuling};
}

void addDraft(const Snapshot& snapshot, const RecordIdentity& record, const std::string& curator,
              const std::optional<Form>& draft, ReviewContents& change)
{
    const RecordLabels& labels = labelsOf(snapshot, record);
    const std::string kind(marks::draft);
    if (!curator.empty() && !curator.starts_with(adjudicatorPrefix) && labels.drafts.contains({}))
        change.marks.push_back({record, kind, {}, {}});
    if (draft || labels.drafts.contains(curator))
        change.marks.push_back({record, kind, curator, draft ? formToJson(snapshot.codebook(), *draft) : ""});
}

void addWrittenMarks(const Snapshot& snapshot, Row row, ReviewContents& change)
{
    for (const LabelSlot& slot : snapshot.labels.at(row).slots) {
        if (slot.writeState() == WriteState::Unwritten) {
            change.marks.push_back({identify(*snapshot.index, row), std::string(marks::written), slot.raterId,
                                    std::to_string(slot.revision())});
        }
    }
}

ReviewContents versionChoice(const Snapshot& snapshot, const RecordIdentity& record, const std::string& raterId,
                             bool takeSources)
{
    ReviewContents change;
    const LabelSlot* slot = labelsOf(snapshot, record).findSlot(raterId);
    if (slot && slot->writeState() == WriteState::EditedElsewhere) {
        const LabelPtr& chosen = takeSources ? slot->inSource : slot->current();
        addRevision(snapshot, record, *slot, chosen ? std::optional(*chosen) : std::nullopt, chosen.get(),
                    cause::choice, change);
    }
    return change;
}

ReviewContents entriesAboutToBeReplaced(const Snapshot& snapshot)
{
    ReviewContents change;
    for (const Row row : snapshot.labels.unwrittenRows()) {
        for (const LabelSlot& slot : snapshot.labels.at(row).slots) {
            if (slot.inSource && slot.writeState() == WriteState::Unwritten)
                change.events.push_back(eventFromSource(identify(*snapshot.index, row), *slot.inSource));
        }
    }
    return change;
}

void applyChange(const Index& index, const ReviewContents& change, LabelBook& labels)
{
    for (const LabelEvent& event : change.events) {
        if (const auto row = findRow(index, event.record))
            labels.edit(*row, [&](RecordLabels& record) { applyEvent(index.codebook(), event, record); });
    }
    for (const Mark& mark : change.marks) {
        if (const auto row = findRow(index, mark.record))
            labels.edit(*row, [&](RecordLabels& record) { applyMark(index.codebook(), mark, record); });
    }
}

std::vector<LabelEvent> historyOf(const Snapshot& snapshot, const RecordIdentity& record,
                                  std::vector<LabelEvent> candidates)
{
    const auto row = findRow(*snapshot.index, record);
    std::vector<LabelEvent> history;
    const auto add = [&](LabelEvent event) {
        const bool isKnown = std::ranges::any_of(history, [&](const LabelEvent& known) {
            return known.raterId == event.raterId && known.revision == event.revision && known.entry == event.entry;
        });
        if (!isKnown && findRow(*snapshot.index, event.record) == row)
            history.push_back(std::move(event));
    };
    for (LabelEvent& event : candidates)
        add(std::move(event));
    for (const LabelSlot& slot : labelsOf(snapshot, record).slots) {
        if (slot.inSource)
            add(eventFromSource(record, *slot.inSource));
    }
    return history;
}

} // namespace tiebreak

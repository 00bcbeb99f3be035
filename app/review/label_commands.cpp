#include "app/review/label_commands.h"

#include "app/labels/entry.h"
#include "app/labels/rulings.h"
#include "app/review/roster.h"

namespace tiebreak {
namespace {

constexpr const char* marked = "1";

/// Adjudicators share one series of revisions, so that a later decision has a higher number.
Revision nextRevision(const RecordLabels& labels, const LabelSlot& slot)
{
    Revision latest = slot.revision();
    for (const LabelSlot& other : labels.slots) {
        if (slot.raterId.starts_with(adjudicatorPrefix) && other.raterId.starts_with(adjudicatorPrefix))
            latest = std::max(latest, other.revision());
    }
    return latest + 1;
}

/// Without `content`, the label is removed. Returns the new label.
LabelPtr addRevision(Transaction& transaction, Row row, const LabelSlot& slot, std::optional<Label> content,
                     const Label* previous, std::string_view why)
{
    const RecordLabels& labels = transaction.snapshot().labels.at(row);
    const Revision revision = nextRevision(labels, slot);
    LabelPtr label;
    if (content) {
        content->raterId = slot.raterId;
        content->revision = revision;
        content->labeledAt = transaction.time();
        if (content->isAdjudication())
            content->overrules = otherDecisions(labels, slot.raterId);
        label = makeLabel(transaction.snapshot().codebook(), std::move(*content), previous);
    }
    transaction.revise(row, {slot.raterId, revision, label ? label->json : std::string(), why});
    return label;
}

/// What was marked before the curator gave a name is theirs too, so it is cleared along with their own mark.
void setOwnMark(Transaction& transaction, Row row, EventType type, const std::string& owner, const std::string& body)
{
    if (!owner.empty() && !owner.starts_with(adjudicatorPrefix))
        transaction.mark(row, type, {}, {});
    transaction.mark(row, type, owner, body);
}

void checkRules(const Codebook& codebook, const LabelEdit& edit, std::string_view why)
{
    // Undoing must be able to bring back a label that came from elsewhere and broke a rule.
    const bool isUnresolved = edit.raterId.starts_with(adjudicatorPrefix) && !edit.ruling.resolved;
    if (!edit.form || why == cause::undo || isUnresolved)
        return;
    if (const Message rule = brokenRule(codebook, *edit.form); !rule.isEmpty())
        throw Error(rule);
}

void clearMarksSettledBy(Transaction& transaction, Row row, const LabelEdit& edit)
{
    const Snapshot& snapshot = transaction.snapshot();
    const RecordLabels& labels = snapshot.labels.at(row);
    if (!labels.drafts.empty())
        setOwnMark(transaction, row, EventType::Draft, draftOwner(edit.raterId), {});
    if (!labels.laterBy.empty() && edit.form &&
        (snapshot.codebook().screening || !firstOpenQuestion(snapshot.codebook(), *edit.form, snapshot.asked)))
        setOwnMark(transaction, row, EventType::Later, std::string(personIn(edit.raterId)), {});
}

/// Predictions that were once seen stay seen, and a blind edit does not vouch for answers that came from elsewhere.
std::optional<bool> sawPredictionsAfter(const RecordLabels& labels, const LabelEdit& edit, const LabelPtr& previous)
{
    if (labels.seenBy.contains(personIn(edit.raterId)) || labels.seenBy.contains(""))
        return true;
    return previous && edit.sawPredictions != true ? previous->sawPredictions : edit.sawPredictions;
}

/// Saving a label counts as checking it again, unless it is one of many.
Edition editionAfter(const Codebook& codebook, const LabelEdit& edit, const LabelPtr& previous, std::string_view why)
{
    if (edit.original)
        return edit.original->edition;
    return why == cause::bulk && previous && !previous->toRecheck.empty() ? previous->edition : codebook.edition;
}

} // namespace

std::vector<LabelEdit> EditLabels::applyTo(Transaction& transaction) const
{
    const Snapshot& snapshot = transaction.snapshot();
    Enlister enlister(transaction, isBlindCoding);
    std::vector<LabelEdit> inverse;
    for (const LabelEdit& edit : edits) {
        // Storing takes about as long again, and cannot be stopped.
        transaction.progress().step(inverse.size(), 2 * edits.size());
        checkRules(snapshot.codebook(), edit, why);
        const Row row = transaction.rowOf(edit.record);
        if (why == cause::edit || why == cause::bulk)
            clearMarksSettledBy(transaction, row, edit);

        const RecordLabels& labels = snapshot.labels.at(row);
        const LabelSlot slot = labels.slotOrEmpty(edit.raterId);
        const LabelPtr& previous = slot.current();
        const std::optional<Form> previousForm = previous ? std::optional(previous->form) : std::nullopt;
        const Ruling previousRuling = previous ? previous->ruling : Ruling();
        const bool isOverruled = previous && previous->isAdjudication() && labels.adjudication() != previous;
        const Edition edition = editionAfter(snapshot.codebook(), edit, previous, why);
        const bool isRechecked =
            previous && edition != previous->edition && (edit.original || !previous->toRecheck.empty());
        if (edit.form == previousForm && edit.ruling == previousRuling && !isOverruled && !slot.hasTwoVersions() &&
            !isRechecked)
            continue;

        const std::optional<bool> sawPredictions = sawPredictionsAfter(labels, edit, previous);
        std::optional<Label> content;
        if (edit.form)
            content =
                Label{.form = *edit.form, .sawPredictions = sawPredictions, .ruling = edit.ruling, .edition = edition};
        const Label* model = edit.original ? edit.original.get() : previous.get();
        enlister.note(row, addRevision(transaction, row, slot, std::move(content), model, why));
        if (hunt)
            NoteHuntTurn{edit.record, edit.raterId, *hunt}.applyTo(transaction);
        inverse.push_back({edit.record, edit.raterId, previousForm, sawPredictions, previousRuling, previous});
    }
    enlister.finish();
    return inverse;
}

void ChooseVersion::applyTo(Transaction& transaction) const
{
    const Row row = transaction.rowOf(record);
    const LabelSlot slot = transaction.snapshot().labels.at(row).slotOrEmpty(raterId);
    if (!slot.hasTwoVersions())
        return;
    const LabelPtr& chosen = takesOtherVersion ? slot.otherVersion() : slot.current();
    addRevision(transaction, row, slot, chosen ? std::optional(*chosen) : std::nullopt, chosen.get(), cause::choice);
}

void SetDraft::applyTo(Transaction& transaction) const
{
    setOwnMark(transaction, transaction.rowOf(record), EventType::Draft, owner,
               draft ? formToJson(transaction.snapshot().codebook(), *draft) : "");
}

void SetLater::applyTo(Transaction& transaction) const
{
    setOwnMark(transaction, transaction.rowOf(record), EventType::Later, curator, isLater ? marked : "");
}

void NoteHuntTurn::applyTo(Transaction& transaction) const
{
    if (transaction.settings().value(EventType::Hunt, hunt.key()).empty())
        transaction.set(EventType::Hunt, hunt.key(), hunt.toJson());
    transaction.mark(transaction.rowOf(record), EventType::HuntTurn, hunt.key() + ' ' + raterId, marked);
}

void NoteSeen::applyTo(Transaction& transaction) const
{
    for (const RecordIdentity& record : records) {
        if (const std::optional<Row> row = findRow(*transaction.snapshot().index, record))
            transaction.mark(*row, EventType::Seen, curator, marked);
    }
}

} // namespace tiebreak

#include "app/review/reconcile.h"

#include "app/base/json/structure.h"
#include "app/base/messages.h"
#include "app/base/parallel.h"
#include "app/base/text.h"
#include "app/base/tr.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

void readEntries(const Codebook& codebook, std::string_view list, RecordLabels& labels, QStringList& warnings)
{
    if (list.empty())
        return;
    std::map<std::string, LabelPtr> newest;
    for (const Child& item : childrenOf(list, 0)) {
        const std::string_view text = item.value.in(list);
        // Most entries are our own, already parsed from the review file.
        const auto ours = std::ranges::find_if(labels.slots, [&](const LabelSlot& slot) {
            return slot.reviewed && slot.reviewed->label && slot.reviewed->label->json == text;
        });
        const LabelPtr label = ours != labels.slots.end() ? ours->reviewed->label : readLabel(codebook, text);
        if (!label) {
            warnings << Tr::tr("An entry of “direct_labels” names no “model”. It is kept, but not shown.");
            continue;
        }
        if (label->isByCurator() && !label->form.hasAnswers() && label->unreadable.empty()) {
            warnings << Tr::tr("The label of %1 answers no question of this codebook. It is kept, but not shown. Load "
                               "the codebook that it was made with.")
                            .arg(toQString(personIn(label->raterId)));
        }
        for (const QuestionIndex question : label->unreadable) {
            warnings << Tr::tr("The answer of %1 to “%2” is not in the codebook. It is kept, but not shown.")
                            .arg(toQString(label->raterId), toQString(codebook.questions[question].key));
        }
        LabelPtr& best = newest[label->raterId];
        if (!best || label->revision >= best->revision)
            best = label;
        labels.slot(label->raterId).inSource = best;
    }
}

/// What the review file holds for one row.
struct Pending {
    std::vector<const LabelEvent*> events;
    std::vector<const Mark*> marks;
    RecordLabels labels;
    QStringList warnings;
};

std::vector<UnplacedLabel> placeAll(const Index& index, const ReviewContents& contents, std::map<Row, Pending>& rows)
{
    std::map<std::tuple<std::string, std::uint32_t, std::string>, std::pair<const LabelEvent*, Mismatch>> unplaced;
    for (const LabelEvent& event : contents.events) {
        const auto found = findRecord(index, event.record);
        if (const Row* row = std::get_if<Row>(&found)) {
            rows[*row].events.push_back(&event);
            continue;
        }
        auto& latest = unplaced[{event.record.id, event.record.occurrence, event.raterId}];
        if (!latest.first || event.revision > latest.first->revision)
            latest = {&event, std::get<Mismatch>(found)};
    }
    for (const Mark& mark : contents.marks) {
        if (const auto row = findRow(index, mark.record))
            rows[*row].marks.push_back(&mark);
    }
    std::vector<UnplacedLabel> labels;
    for (const auto& [key, latest] : unplaced) {
        if (!latest.first->entry.empty())
            labels.push_back({latest.first->record, latest.first->raterId, latest.second});
    }
    return labels;
}

void join(const Index& index, Row row, Pending& pending)
{
    // Highest revision first, so that only that one is parsed.
    std::ranges::stable_sort(pending.events, std::greater(), &LabelEvent::revision);
    for (const LabelEvent* event : pending.events)
        applyEvent(index.codebook(), *event, pending.labels);
    for (const Mark* mark : pending.marks)
        applyMark(index.codebook(), *mark, pending.labels);
    pending.warnings = readSourceLabels(index, row, pending.labels);
}

} // namespace

QStringList readSourceLabels(const Index& index, Row row, RecordLabels& labels)
{
    for (LabelSlot& slot : labels.slots)
        slot.inSource.reset();
    QStringList warnings;
    readEntries(index.codebook(), index.table().view(columns::cohortLabels, row), labels, warnings);
    readEntries(index.codebook(), index.directLabels(row), labels, warnings);
    return warnings;
}

void applyEvent(const Codebook& codebook, const LabelEvent& event, RecordLabels& labels)
{
    LabelSlot& slot = labels.slot(event.raterId);
    if (!slot.reviewed || event.revision > slot.reviewed->revision)
        slot.reviewed = {event.revision,
                         event.entry.empty() ? nullptr : readLabel(codebook, std::string_view(event.entry))};
}

void applyMark(const Codebook& codebook, const Mark& mark, RecordLabels& labels)
{
    if (mark.kind == marks::later)
        labels.later = !mark.value.empty();
    else if (mark.kind == marks::written)
        labels.slot(mark.owner).written = static_cast<Revision>(parseNumber(mark.value).value_or(0));
    else if (mark.kind == marks::draft && mark.value.empty())
        labels.drafts.erase(mark.owner);
    else if (mark.kind == marks::draft)
        labels.drafts[mark.owner] = formFromJson(codebook, mark.value);
    else if (mark.kind == marks::sample && mark.value.empty())
        labels.samples.erase(mark.owner);
    else if (mark.kind == marks::sample)
        labels.samples[mark.owner] = Membership::fromText(mark.value);
    else if (mark.kind == marks::seen)
        labels.seenBy.insert(mark.owner);
    else if (const Json pair = mark.kind == marks::renumbered ? parseJson(mark.value) : Json(); pair.size() == 2)
        labels.slot(mark.owner).renumbered = {readRevision(pair.front()), readRevision(pair.back())};
}

LabelEvent eventFromSource(const RecordIdentity& record, const Label& label)
{
    return {record, label.raterId, label.revision, std::string(cause::source), label.labeledAt, label.json};
}

Reconciled reconcile(const Index& index, const ReviewContents& contents)
{
    std::map<Row, Pending> rows;
    Reconciled result{.unplaced = placeAll(index, contents, rows)};
    for (const Row row : index.rowsWithLabels())
        rows.try_emplace(row);

    std::vector<std::pair<const Row, Pending>*> work;
    work.reserve(rows.size());
    for (auto& entry : rows)
        work.push_back(&entry);
    parallelFor(work.size(), [&](std::size_t at) { join(index, work[at]->first, work[at]->second); });

    for (auto& entry : rows) {
        const Row row = entry.first;
        Pending& pending = entry.second;
        for (const LabelSlot& slot : pending.labels.slots) {
            if (slot.hasVanished()) {
                ++result.vanishedCount;
                pending.warnings
                    << Tr::tr("The label of %1 has vanished from the source. It is kept, and will be written again.")
                           .arg(toQString(personIn(slot.raterId)));
            }
            if (slot.reviewed && (slot.sourceWins() || slot.writeState() == WriteState::EditedElsewhere))
                result.news.push_back(eventFromSource(identify(index, row), *slot.inSource));
        }
        for (const QString& warning : std::as_const(pending.warnings)) {
            const Location location = index.locate(row);
            result.problems.push_back(
                {index.files()[location.file].path, location.line, msg::verbatim(warning), false, row});
        }
        result.labels.edit(row, [&](RecordLabels& labels) { labels = std::move(pending.labels); });
    }
    return result;
}

} // namespace tiebreak

#include "app/review/merge/merge.h"

#include "app/base/messages.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/identifiers.h"
#include "app/review/merge/merge_log.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

using Fate = Count MergeCounts::*;

/// Whether `whole` has every answer of `part`, or with `isGapAllowed`, at least no other.
bool covers(const Form& whole, const Form& part, bool isGapAllowed = false)
{
    return std::ranges::equal(whole.responses, part.responses, [&](const Response& ours, const Response& theirs) {
        return !theirs.answer.isAnswered() || ours.answer == theirs.answer ||
               (isGapAllowed && !ours.answer.isAnswered());
    });
}

bool saysTheSame(const LabelPtr& ours, const LabelPtr& theirs)
{
    if (!ours || !theirs)
        return ours == theirs;
    return covers(ours->form, theirs->form) && covers(theirs->form, ours->form) && ours->ruling == theirs->ruling &&
           ours->form.reason == theirs->form.reason &&
           ours->form.confidence.value_or(Confidence::Medium) == theirs->form.confidence;
}

/// A table's row over the label that is here: its answers, and the others as they were.
LabelPtr overlaid(const Codebook& codebook, const Label& ours, const Label& theirs)
{
    Label label = theirs;
    label.form.responses = ours.form.responses;
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question) {
        if (theirs.form.answer(question).isAnswered())
            respond(codebook, label.form, question, theirs.form.responses[question]);
    }
    if (label.form.reason.isEmpty())
        label.form.reason = ours.form.reason;
    if (ours.sawPredictions == true)
        label.sawPredictions = true;
    return makeLabel(codebook, std::move(label), &ours);
}

class Merger {
public:
    Merger(const Snapshot& snapshot, const MergeRequest& request, int number)
        : snapshot_(snapshot), request_(request), number_(number)
    {
    }

    void take(const Incoming& incoming)
    {
        outcome.rejected = incoming.unreadable;
        outcome.total.invalid = incoming.unreadable.size();
        if (!incoming.absentQuestions.isEmpty())
            outcome.cautions
                << Tr::tr("The table has no column for these questions: %1").arg(incoming.absentQuestions.join(", "));
        for (const IncomingLabel& label : incoming.labels)
            take(label);
        outcome.unknownIds.removeDuplicates();
        for (const auto& [raterId, counts] : outcome.raters) {
            if (std::ranges::count(snapshot_.codebook().teachers, raterId, &Teacher::key) > 0)
                outcome.cautions << Tr::tr(
                                        "A teacher is named “%1”, so these labels are those of the rater “direct-%1”.")
                                        .arg(toQString(raterId));
        }
    }

    MergeOutcome outcome;
    ReviewContents change;

private:
    std::optional<Row> rowOf(const RecordIdentity& record) const
    {
        const Index& index = *snapshot_.index;
        const bool isBare = record.contentHash == 0;
        if (const auto row = isBare ? std::nullopt : findRow(index, record))
            return row;
        // A blind pack spells out the ids that Tiebreak made up, such as W1#2.
        const auto row = index.ids().find(record.id);
        if (!row && isBare)
            return findByAnySpelling(index, toQString(record.id));
        return row && record.occurrences == 1 && couldBeSameWork(index, *row, record) ? row : std::nullopt;
    }

    /// A name in another case is the same rater.
    std::string spelledAsHere(const std::string& raterId) const
    {
        const auto& known = snapshot_.labels.raterIds();
        const auto namesake =
            known.contains(raterId) ? known.end() : std::ranges::find(known, caseFolded(raterId), caseFolded);
        return namesake == known.end() ? raterId : *namesake;
    }

    void take(IncomingLabel label)
    {
        const auto row = rowOf(label.record);
        if (!row && !snapshot_.index->ids().find(label.record.id) && !label.record.id.empty()) {
            outcome.unknownIds << toQString(label.record.id);
            return;
        }
        label.raterId = spelledAsHere(label.raterId);
        Message& objection = label.origin.message;
        if (!row)
            objection = label.record.id.empty()
                            ? msg::verbatim(Tr::tr("It has no id."))
                            : msg::verbatim(Tr::tr("The record with this id is another work here."));

        const Fate fate = objection.isEmpty() ? weigh(*row, label) : &MergeCounts::invalid;
        if (fate == &MergeCounts::differing)
            objection = msg::verbatim(Tr::tr("It differs from the label here, and neither is known to be later."));
        ++(outcome.total.*fate);
        if (label.label || fate != &MergeCounts::invalid)
            ++(outcome.raters[label.raterId].*fate);
        if (!objection.isEmpty()) {
            if (!label.record.id.empty())
                objection = msg::verbatim(
                    Tr::tr("%1, by %2: %3")
                        .arg(toQString(label.record.id), toQString(personIn(label.raterId)), objection.text()));
            outcome.rejected.push_back(label.origin);
        }
    }

    Fate weigh(Row row, IncomingLabel& theirs)
    {
        if (const auto [first, isNew] = seen_.try_emplace({row, theirs.raterId}, theirs.label); !isNew) {
            if (saysTheSame(first->second, theirs.label))
                return &MergeCounts::same;
            theirs.origin.message =
                msg::verbatim(Tr::tr("The file has another label of this rater for this record, further up."));
            return &MergeCounts::invalid;
        }
        const LabelSlot* known = snapshot_.labels.at(row).findSlot(theirs.raterId);
        const LabelSlot slot = known ? *known : LabelSlot{theirs.raterId};
        const LabelPtr& ours = slot.current();
        const auto adopt = [&](const LabelPtr& label, Revision revision) {
            addMerged(snapshot_, row, slot, label, revision, number_, change);
            return ours ? &MergeCounts::updated : &MergeCounts::added;
        };

        if (request_.isRestoring && (!theirs.label || saysTheSame(ours, theirs.label)))
            return &MergeCounts::same;
        if (request_.isRestoring)
            return adopt(theirs.label, std::max(theirs.revision.value_or(1), slot.ownRevision() + 1));
        if (!ours && slot.ownRevision() == 0)
            return adopt(theirs.label, theirs.revision.value_or(1));
        if (theirs.revision > slot.ownRevision())
            return adopt(theirs.label, *theirs.revision);
        if (theirs.revision && theirs.revision < slot.ownRevision()) {
            if (theirs.label && theirs.label->raterId == slot.raterId)
                change.events.push_back(mergedEvent(identify(*snapshot_.index, row), *theirs.label));
            return &MergeCounts::older;
        }
        if (theirs.revision ? saysTheSame(ours, theirs.label) : ours && covers(ours->form, theirs.label->form))
            return &MergeCounts::same;
        if (theirs.revision || !ours)
            return request_.replaces ? adopt(theirs.label, slot.ownRevision() + 1) : &MergeCounts::differing;

        // Two tables may each hold some of the questions. A label without a time has only ever come from tables.
        const bool fillsGaps = ours->labeledAt.empty() && covers(ours->form, theirs.label->form, true);
        if (!fillsGaps && !request_.replaces)
            return &MergeCounts::differing;
        return adopt(overlaid(snapshot_.codebook(), *ours, *theirs.label), slot.ownRevision() + 1);
    }

    const Snapshot& snapshot_;
    const MergeRequest& request_;
    int number_;
    std::map<std::pair<Row, std::string>, LabelPtr> seen_;
};

} // namespace

ReportTable MergeOutcome::byRater() const
{
    ReportTable table{{Tr::tr("Rater"), Tr::tr("Kind"), Tr::tr("New"), Tr::tr("Updated"), Tr::tr("Already here"),
                       Tr::tr("Older"), Tr::tr("Differing")}};
    for (const auto& [raterId, counts] : raters) {
        QString kind = raterId.starts_with(curatorPrefix) ? Tr::tr("Person") : Tr::tr("Model");
        if (raterId.starts_with(adjudicatorPrefix))
            kind = Tr::tr("Adjudicator");
        auto& row = table.rows.emplace_back(
            std::vector{ReportCell::ofText(toQString(personIn(raterId))), ReportCell::ofText(kind)});
        for (const Count count : {counts.added, counts.updated, counts.same, counts.older, counts.differing})
            row.push_back(ReportCell::ofCount(count, {}));
    }
    return table;
}

QString MergeOutcome::summary(bool isPreview) const
{
    return (isPreview ? Tr::tr("Labels to take: %1. Unchanged: %2. Unknown ids: %3. Invalid or differing: %4.")
                      : Tr::tr("Labels taken: %1. Unchanged: %2. Unknown ids: %3. Invalid or differing: %4."))
        .arg(formatCount(total.imported()), formatCount(total.same + total.older), formatCount(unknownIds.size()),
             formatCount(rejected.size()));
}

MergeOutcome previewMerge(const Snapshot& snapshot, const Incoming& incoming, const MergeRequest& request)
{
    Merger merger(snapshot, request, 0);
    merger.take(incoming);
    return merger.outcome;
}

MergeOutcome merge(Review& review, const Incoming& incoming, const MergeRequest& request)
{
    MergeOutcome outcome;
    review.amend([&](const Snapshot& snapshot) {
        const std::vector<LoggedMerge> log = mergeLog(review.state());
        const int number = log.empty() ? 1 : log.back().number + 1;
        Merger merger(snapshot, request, number);
        merger.take(incoming);
        outcome = merger.outcome;
        if (outcome.total.imported() == 0)
            return ReviewContents();
        addToLog(number, request.path, outcome.total.imported(), merger.change);
        return merger.change;
    });
    return outcome;
}

} // namespace tiebreak

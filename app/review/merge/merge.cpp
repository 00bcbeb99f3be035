#include "app/review/merge/merge.h"

#include "app/base/parallel.h"
#include "app/base/text.h"
#include "app/labels/entry.h"
#include "app/labels/rulings.h"
#include "app/review/merge/event_union.h"
#include "app/review/merge/merge_log.h"
#include "app/review/messages.h"
#include "app/review/roster.h"

namespace tiebreak {
namespace {

using Fate = Count MergeCounts::*;

/// Lays the answers in a table's row over the label that is here, and keeps its other answers.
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

/// Whether `theirs` was made under a later codebook, and either rechecks `ours` or answers newly added questions.
bool isSecondLook(const Codebook& codebook, const Label& ours, const Label& theirs)
{
    const bool checksAll = std::ranges::all_of(ours.toRecheck, [&](QuestionIndex question) {
        return theirs.form.answer(question).isAnswered() || codebook.questions[question].past.isRetired;
    });
    const bool onlyAdds = covers(ours.form, theirs.form, true) && !covers(ours.form, theirs.form);
    return theirs.isByCurator() && theirs.edition > ours.edition && (ours.toRecheck.empty() ? onlyAdds : checksAll);
}

/// A pack asks the questions of one stage, so its label must not take the place of the answer at the other.
bool leavesOutAStage(const Codebook& codebook, const Label& ours, const Label& theirs)
{
    return codebook.screening && theirs.isByCurator() && std::ranges::any_of(stages, [&](Stage stage) {
               const QuestionIndex flag = codebook.screening->flagOf(stage);
               return ours.form.answer(flag).isAnswered() && !theirs.form.answer(flag).isAnswered();
           });
}

struct PlacedLabel {
    std::optional<Row> row;
    const IncomingLabel* label = nullptr;

    auto operator<=>(const PlacedLabel&) const = default;
};

/// The result is in the order of the source, in which its columns are far quicker to read, and then in that of the
/// file.
std::vector<PlacedLabel> placeAll(const Snapshot& snapshot, const std::vector<IncomingLabel>& labels)
{
    std::vector<PlacedLabel> placed(labels.size());
    parallelFor(labels.size(),
                [&](std::size_t at) { placed[at] = {placeIncoming(snapshot, labels[at].record), &labels[at]}; });
    std::ranges::sort(placed);
    return placed;
}

class Merger {
public:
    Merger(Transaction& transaction, const Incoming& incoming, const MergeRequest& request)
        : transaction_(transaction),
          snapshot_(transaction.snapshot()),
          incoming_(incoming),
          request_(request),
          union_(transaction, incoming.reviewId),
          enlister_(transaction, true),
          hasDecisions_(std::ranges::any_of(
              incoming.labels, [](const IncomingLabel& label) { return label.raterId.starts_with(adjudicatorPrefix); }))
    {
    }

    MergeOutcome run()
    {
        const std::size_t countBefore = transaction_.eventCount();
        outcome_.rejected = incoming_.unreadable;
        outcome_.total.invalid = incoming_.unreadable.size();
        const bool hasOtherWork = !request_.isRestoring && union_.adoptOtherWork(incoming_.otherEvents);
        std::size_t done = 0;
        transaction_.expectEvents(incoming_.labels.size());
        for (const auto& [row, label] : placeAll(snapshot_, incoming_.labels)) {
            // This loop is half of the progress bar. Storing takes about as long again, and cannot be stopped.
            transaction_.progress().step(done++, 2 * incoming_.labels.size());
            take(row, *label);
        }
        for (auto& [label, problem] : rejected_)
            outcome_.rejected.push_back(std::move(problem));
        enlister_.finish();
        transaction_.dropKnownHistory();
        logMerge(transaction_, request_.path, steps_);
        outcome_.unknownIds.removeDuplicates();
        outcome_.changesReview = transaction_.eventCount() > countBefore;
        addCautions(hasOtherWork);
        return std::move(outcome_);
    }

private:
    /// A name in another case is the same rater. The review's spelling wins, and otherwise the first that is met.
    const std::string& spelledAsHere(const std::string& raterId)
    {
        const auto& known = snapshot_.labels.raterIds();
        if (const auto exact = known.find(raterId); exact != known.end())
            return *exact;
        const auto [spelling, isNew] = spellings_.try_emplace(caseFolded(raterId), raterId);
        if (isNew) {
            if (const auto namesake = std::ranges::find(known, spelling->first, caseFolded); namesake != known.end())
                spelling->second = *namesake;
        }
        return spelling->second;
    }

    void take(std::optional<Row> row, const IncomingLabel& label)
    {
        const std::string& id = label.record.id;
        if (std::exchange(lastRow_, row) != row)
            seenInRow_.clear();
        if (!row && !id.empty() && !snapshot_.index->ids().find(id)) {
            outcome_.unknownIds << toQString(id);
            return;
        }
        const std::string& raterId = spelledAsHere(label.raterId);
        Message objection = label.origin.message;
        if (!row)
            objection = id.empty() ? msg::labelWithoutId() : msg::idOfAnotherWork();

        Fate fate = &MergeCounts::invalid;
        if (row && objection.isEmpty()) {
            if (const auto [first, isNew] = seenInRow_.try_emplace(raterId, label.label); isNew)
                fate = joinOrWeigh(*row, snapshot_.labels.at(*row).slotOrEmpty(raterId), label);
            else if (saysTheSame(first->second, label.label))
                fate = &MergeCounts::same;
            else
                objection = msg::labelRepeated();
        }
        if (fate == &MergeCounts::differing)
            objection = msg::labelDiffers();
        ++(outcome_.total.*fate);
        if (label.label || fate != &MergeCounts::invalid)
            ++(outcome_.raters[raterId].*fate);
        if (!objection.isEmpty()) {
            rejected_[&label] = {label.origin.file, label.origin.line,
                                 id.empty() ? objection : msg::aboutLabel(id, personIn(raterId), objection)};
        }
    }

    Fate joinOrWeigh(Row row, const LabelSlot& ours, const IncomingLabel& theirs)
    {
        const bool isTie = theirs.revision == ours.ownRevision();
        if (request_.isRestoring || (request_.replaces && isTie) || !union_.canJoin(row, ours, theirs))
            return weigh(row, ours, theirs);

        const LabelSlot joined = union_.join(row, ours, theirs.events);
        twoVersionCount_ += joined.hasTwoVersions() && !ours.hasTwoVersions() ? 1 : 0;
        if (joined.revision() > ours.revision() || !saysTheSame(joined.current(), ours.current())) {
            noteTaken(row, theirs.events.back().recordKey(), ours, joined);
            return ours.current() ? &MergeCounts::updated : &MergeCounts::added;
        }
        if (isTie && !saysTheSame(ours.current(), theirs.label))
            return &MergeCounts::differing;
        return isTie ? &MergeCounts::same : &MergeCounts::older;
    }

    Fate weigh(Row row, const LabelSlot& slot, const IncomingLabel& theirs)
    {
        const LabelPtr& ours = slot.current();
        const Revision ourRevision = slot.ownRevision();
        if (request_.isRestoring && (!theirs.label || saysTheSame(ours, theirs.label)))
            return &MergeCounts::same;
        if (request_.isRestoring)
            return replace(row, slot, theirs.label, std::max(theirs.revision.value_or(1), ourRevision + 1));
        if (ours && theirs.label && leavesOutAStage(snapshot_.codebook(), *ours, *theirs.label))
            return addStage(row, slot, *theirs.label);
        if ((!ours && ourRevision == 0) || theirs.revision > ourRevision)
            return replace(row, slot, theirs.label, theirs.revision.value_or(1));
        if (ours && theirs.label && isSecondLook(snapshot_.codebook(), *ours, *theirs.label))
            return replace(row, slot, overlaid(snapshot_.codebook(), *ours, *theirs.label), ourRevision + 1);
        if (theirs.revision && theirs.revision < ourRevision) {
            if (theirs.label && theirs.label->raterId == slot.raterId)
                keepAsEarlier(row, *theirs.label);
            return &MergeCounts::older;
        }
        if (request_.replaces && theirs.revision && slot.rival)
            return replace(row, slot, theirs.label, ourRevision + 1);
        if (theirs.revision ? saysTheSame(ours, theirs.label) : ours && covers(ours->form, theirs.label->form))
            return &MergeCounts::same;
        if (theirs.revision || !ours)
            return request_.replaces ? replace(row, slot, theirs.label, ourRevision + 1) : &MergeCounts::differing;

        // Two tables may each hold some of the questions. A label without a time has only ever come from tables.
        const bool fillsGaps = ours->labeledAt.empty() && covers(ours->form, theirs.label->form, true);
        if (!fillsGaps && !request_.replaces)
            return &MergeCounts::differing;
        return replace(row, slot, overlaid(snapshot_.codebook(), *ours, *theirs.label), ourRevision + 1);
    }

    Fate addStage(Row row, const LabelSlot& slot, const Label& theirs)
    {
        const Label& ours = *slot.current();
        if (covers(ours.form, theirs.form))
            return &MergeCounts::same;
        if (!covers(ours.form, theirs.form, true) && !request_.replaces)
            return &MergeCounts::differing;
        return replace(row, slot, overlaid(snapshot_.codebook(), ours, theirs), slot.ownRevision() + 1);
    }

    Fate replace(Row row, const LabelSlot& slot, const LabelPtr& label, Revision ownRevision)
    {
        const bool isAsGiven =
            label && label->raterId == slot.raterId && label->revision == ownRevision && ownRevision > slot.revision();
        NewRevision next = isAsGiven ? NewRevision{slot.raterId, ownRevision, label->json, cause::merge}
                                     : revisionAfter(slot, label ? label->json : "", ownRevision, cause::merge);
        LabelSlot after = slot;
        after.reviewed = {next.revision, label, next.ownRevision};
        transaction_.revise(row, std::move(next));
        noteTaken(row, transaction_.changedRows().at(row), slot, after);
        return slot.current() ? &MergeCounts::updated : &MergeCounts::added;
    }

    void keepAsEarlier(Row row, const Label& label)
    {
        Event event = eventFromSource(label);
        event.type = EventType::EarlierLabel;
        event.cause = cause::merge;
        transaction_.addToHistory(row, std::move(event));
    }

    void noteTaken(Row row, RecordKey key, const LabelSlot& before, const LabelSlot& after)
    {
        steps_.push_back({key, before.raterId, after.ownRevision(), before.ownRevision(),
                          before.current() ? before.current()->json : std::string()});
        enlister_.note(row, after.current());
        if (hasDecisions_)
            changedRecords_.try_emplace(row, snapshot_.labels.at(row)).first->second.slot(after.raterId) = after;
    }

    void addCautions(bool hasOtherWork)
    {
        std::vector<Message>& cautions = outcome_.cautions;
        if (!incoming_.absentQuestions.isEmpty())
            cautions.push_back(msg::columnsMissing(incoming_.absentQuestions.join(", ")));
        for (const auto& [raterId, counts] : outcome_.raters) {
            if (std::ranges::count(snapshot_.codebook().teachers, raterId, &Teacher::key) > 0)
                cautions.push_back(msg::raterNamedLikeTeacher(raterId));
        }
        if (hasOtherWork)
            cautions.push_back(msg::otherWorkMerged());
        if (transaction_.hasEvents(EventType::Amendment) && outcome_.total.invalid > 0)
            cautions.push_back(msg::amendmentsMerged());
        if (twoVersionCount_ > 0)
            cautions.push_back(msg::twoVersionsMerged(twoVersionCount_));
        addCautionsOnSamples();
        addCautionsOnDecisions();
    }

    void addCautionsOnSamples()
    {
        std::vector<Message>& cautions = outcome_.cautions;
        const std::vector<Sample> samples = transaction_.settings().samples();
        for (const Sample& sample : samples) {
            const auto before = std::ranges::find(snapshot_.samples, sample.key, &Sample::key);
            const QString given = sampleFromText(transaction_.settings().value(EventType::Sample, sample.key)).name;
            if (before == snapshot_.samples.end() && given != sample.name)
                cautions.push_back(msg::sampleRenamed(given, sample.name));
            for (const std::string& coder : sample.roster) {
                if (sample.roster.size() > sample.coders && before != snapshot_.samples.end() && !before->counts(coder))
                    cautions.push_back(msg::becameCoder(coder, sample.name));
            }
        }
        for (const QString& name : incoming_.samplesLeftBehind) {
            if (!request_.isRestoring && std::ranges::count(samples, name, &Sample::name) == 0)
                cautions.push_back(msg::oldSamplesNotMerged(name));
        }
    }

    void addCautionsOnDecisions()
    {
        std::size_t clashCount = 0;
        std::size_t lapsedCount = 0;
        for (auto& [row, after] : changedRecords_) {
            const RecordLabels& before = snapshot_.labels.at(row);
            recoverRulingBases(snapshot_.codebook(), after);
            clashCount += after.adjudicatorsClash() && !before.adjudicatorsClash() ? 1 : 0;
            for (const LabelSlot& slot : after.slots) {
                const LabelPtr& label = slot.current();
                const bool isNewDecision = label && label->isAdjudication() && label != before.labelOf(slot.raterId);
                lapsedCount += isNewDecision && !holdsAsAWhole(after, *label) ? 1 : 0;
            }
        }
        if (clashCount > 0)
            outcome_.cautions.push_back(msg::decisionsClash(clashCount));
        if (lapsedCount > 0)
            outcome_.cautions.push_back(msg::decisionsOnOtherAnswers(lapsedCount));
    }

    Transaction& transaction_;
    const Snapshot& snapshot_;
    const Incoming& incoming_;
    const MergeRequest& request_;
    EventUnion union_;
    Enlister enlister_;
    bool hasDecisions_;
    MergeOutcome outcome_;
    std::vector<MergeStep> steps_;
    std::size_t twoVersionCount_ = 0;
    std::map<std::string, std::string> spellings_;
    std::optional<Row> lastRow_;
    std::map<std::string, LabelPtr> seenInRow_;
    /// The keys point into one vector, so the map is in the order of the file.
    std::map<const IncomingLabel*, Problem> rejected_;
    /// The records as the merge leaves them. They are needed only to check adjudications.
    std::map<Row, RecordLabels> changedRecords_;
};

} // namespace

MergeOutcome Merge::applyTo(Transaction& transaction) const
{
    return Merger(transaction, *incoming, request).run();
}

} // namespace tiebreak

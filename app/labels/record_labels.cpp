#include "app/labels/record_labels.h"

#include "app/labels/entry.h"
#include "app/labels/rulings.h"

namespace tiebreak {
namespace {

struct AnswerTally {
    const Answer* first = nullptr;
    unsigned count = 0;
    bool differ = false;
};

AnswerTally tallyAnswers(const std::vector<LabelSlot>& slots, QuestionIndex question)
{
    AnswerTally tally;
    for (const LabelSlot& slot : slots) {
        const Label* label = slot.asCoder();
        if (!label || !label->form.answer(question).isAnswered())
            continue;
        if (tally.count++ == 0)
            tally.first = &label->form.answer(question);
        tally.differ = tally.differ || *tally.first != label->form.answer(question);
    }
    return tally;
}

/// Every label has a response for each question of the codebook, so any of them gives the number.
std::size_t questionCountIn(const std::vector<LabelSlot>& slots)
{
    const auto found = std::ranges::find_if(slots, [](const LabelSlot& slot) { return slot.current() != nullptr; });
    return found == slots.end() ? 0 : found->current()->form.responses.size();
}

template <typename Test>
bool holdsForAnyQuestion(const std::vector<LabelSlot>& slots, Test test)
{
    const std::size_t count = slots.size() > 1 ? questionCountIn(slots) : 0;
    for (QuestionIndex question = 0; question < count; ++question) {
        if (test(question))
            return true;
    }
    return false;
}

} // namespace

WriteState LabelSlot::writeState() const
{
    if (isSourceOutdated)
        return WriteState::Unwritten;
    if (!reviewed || sourceWins() || isSameLabel(reviewed->label, inSource))
        return WriteState::Written;
    return inSource && inSource->revision == reviewed->revision ? WriteState::EditedElsewhere : WriteState::Unwritten;
}

bool LabelSlot::hasVanished() const
{
    return wasWritten && !isSourceOutdated && reviewed && reviewed->label && writeState() == WriteState::Unwritten;
}

const Label* LabelSlot::asCoder() const
{
    const LabelPtr& label = current();
    return isCounted && label && label->isByCurator() && label->form.hasAnswers() ? label.get() : nullptr;
}

const LabelSlot* RecordLabels::findSlot(std::string_view raterId) const
{
    const auto found = std::ranges::find(slots, raterId, &LabelSlot::raterId);
    return found == slots.end() ? nullptr : &*found;
}

LabelSlot RecordLabels::slotOrEmpty(const std::string& raterId) const
{
    const LabelSlot* found = findSlot(raterId);
    return found ? *found : LabelSlot{raterId};
}

LabelSlot& RecordLabels::slot(const std::string& raterId)
{
    const auto found = std::ranges::find(slots, raterId, &LabelSlot::raterId);
    return found == slots.end() ? slots.emplace_back(LabelSlot{raterId}) : *found;
}

LabelPtr RecordLabels::labelOf(std::string_view raterId) const
{
    const LabelSlot* found = findSlot(raterId);
    return found ? found->current() : nullptr;
}

const Form* RecordLabels::draftOf(const std::string& curator) const
{
    const bool mayBeNameless = !drafts.contains(curator) && !curator.starts_with(adjudicatorPrefix);
    const auto found = drafts.find(mayBeNameless ? std::string() : curator);
    return found == drafts.end() ? nullptr : &found->second;
}

bool RecordLabels::has(WriteState state) const
{
    return std::ranges::any_of(slots, [&](const LabelSlot& one) { return one.writeState() == state; });
}

bool RecordLabels::isAssignedTo(std::string_view coder, std::string_view assignmentKey) const
{
    return std::ranges::any_of(seats, [&](const Seat& seat) {
        return seat.coder == coder && (assignmentKey.empty() || seat.assignmentKey == assignmentKey);
    });
}

bool RecordLabels::isCompleteBy(std::string_view raterId, const Codebook& codebook, const Asked& asked) const
{
    const LabelPtr label = labelOf(raterId);
    return isPutAside() || (label && label->form.hasAnswers() && !firstOpenQuestion(codebook, label->form, asked));
}

bool RecordLabels::mustRecheck(std::string_view raterId) const
{
    const LabelSlot* found = findSlot(raterId);
    return found && found->current() && !found->current()->toRecheck.empty();
}

std::vector<LabelPtr> RecordLabels::curatorsLabels() const
{
    std::vector<LabelPtr> labels;
    for (const LabelSlot& one : slots) {
        if (one.asCoder())
            labels.push_back(one.current());
    }
    return labels;
}

LabelStatus RecordLabels::status(const Codebook& codebook, const Asked& asked) const
{
    LabelStatus best = LabelStatus::Unlabeled;
    for (const LabelSlot& one : slots) {
        const Label* label = one.asCoder();
        if (!label)
            continue;
        if (!firstOpenQuestion(codebook, label->form, asked))
            return LabelStatus::Complete;
        best = LabelStatus::Partial;
    }
    return best;
}

unsigned RecordLabels::answerCount(QuestionIndex question) const
{
    return tallyAnswers(slots, question).count;
}

bool RecordLabels::isDisputed(QuestionIndex question) const
{
    return tallyAnswers(slots, question).differ;
}

std::vector<ClassIndex> RecordLabels::disputedClasses(QuestionIndex question) const
{
    std::map<ClassIndex, unsigned> votes;
    for (const LabelPtr& label : curatorsLabels()) {
        for (const ClassIndex chosen : label->form.answer(question).chosen())
            ++votes[chosen];
    }
    const unsigned voters = tallyAnswers(slots, question).count;
    std::vector<ClassIndex> disputed;
    for (const auto& [chosen, count] : votes) {
        if (count < voters)
            disputed.push_back(chosen);
    }
    return disputed;
}

Answer RecordLabels::sharedAnswer(QuestionIndex question) const
{
    const AnswerTally tally = tallyAnswers(slots, question);
    const auto lacksCoders = [&](const auto& sample) { return tally.count < sample.second.coders; };
    const bool hasQuorum = !quorums || tally.count >= (*quorums)[question];
    return tally.first && !tally.differ && hasQuorum && std::ranges::none_of(samples, lacksCoders) ? *tally.first
                                                                                                   : Answer();
}

LabelPtr RecordLabels::decisionOn(QuestionIndex question) const
{
    return standingDecision(*this, question).label;
}

bool RecordLabels::adjudicatorsClash() const
{
    return holdsForAnyQuestion(slots,
                               [&](QuestionIndex question) { return standingDecision(*this, question).isClash; });
}

bool RecordLabels::hasConflict() const
{
    return holdsForAnyQuestion(slots, [&](QuestionIndex question) {
        const Decision decision = standingDecision(*this, question);
        return decision.isClash || (!decision.label && isDisputed(question));
    });
}

LabelPtr RecordLabels::adjudication() const
{
    if (std::ranges::none_of(slots, [](const LabelSlot& one) { return one.raterId.starts_with(adjudicatorPrefix); }) ||
        hasConflict())
        return nullptr;
    // An adjudication also repeats undisputed answers. Those alone do not keep it in force once its real decision has
    // lapsed.
    LabelPtr latest;
    for (QuestionIndex question = 0; question < questionCountIn(slots); ++question) {
        const LabelPtr decision = decisionOn(question);
        if (!decision || !(isDisputed(question) || decision->form.answer(question) != sharedAnswer(question) ||
                           holdsAsAWhole(*this, *decision)))
            continue;
        // A record is unresolved as long as any of its questions is.
        if (!latest || std::pair(!decision->ruling.resolved, decision->revision) >
                           std::pair(!latest->ruling.resolved, latest->revision))
            latest = decision;
    }
    return latest;
}

Answer RecordLabels::finalAnswer(QuestionIndex question) const
{
    const auto [decision, isClash] = standingDecision(*this, question);
    if (decision && decision->ruling.resolved && decision->form.answer(question).isAnswered())
        return decision->form.answer(question);
    return isClash ? Answer() : sharedAnswer(question);
}

Form RecordLabels::finalForm(const Codebook& codebook) const
{
    Form form = Form::blank(codebook);
    for (QuestionIndex question = 0; question < form.responses.size(); ++question)
        form.responses[question].answer = finalAnswer(question);
    applyConditions(codebook, form);
    const LabelPtr decision = adjudication();
    QStringList reasons;
    form.confidence.reset();
    for (const LabelPtr& label : decision && decision->ruling.resolved ? std::vector{decision} : curatorsLabels()) {
        if (label->form.confidence)
            form.confidence =
                form.confidence ? std::min(form.confidence, label->form.confidence) : label->form.confidence;
        if (!label->form.reason.isEmpty() && !reasons.contains(label->form.reason))
            reasons << label->form.reason;
    }
    const QList<uint> reason = reasons.join(" / ").toUcs4().mid(0, longestReason);
    for (const char32_t character : reason)
        form.reason += QChar::fromUcs4(character);
    return form;
}

bool RecordLabels::hasDispute() const
{
    return holdsForAnyQuestion(slots, [&](QuestionIndex question) { return isDisputed(question); });
}

} // namespace tiebreak

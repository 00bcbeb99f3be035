#include "app/labels/record_labels.h"

#include "app/base/hash.h"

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
        const LabelPtr& label = slot.current();
        if (!label || !label->isByCurator() || !label->form.answer(question).isAnswered())
            continue;
        if (tally.count++ == 0)
            tally.first = &label->form.answer(question);
        tally.differ = tally.differ || *tally.first != label->form.answer(question);
    }
    return tally;
}

} // namespace

WriteState LabelSlot::writeState() const
{
    if (!reviewed || sourceWins() || isSameLabel(reviewed->label, inSource))
        return WriteState::Written;
    return inSource && inSource->revision == reviewed->revision ? WriteState::EditedElsewhere : WriteState::Unwritten;
}

bool LabelSlot::hasVanished() const
{
    return reviewed && reviewed->label && written > 0 && written == reviewed->revision &&
           writeState() == WriteState::Unwritten;
}

const LabelSlot* RecordLabels::findSlot(std::string_view raterId) const
{
    const auto found = std::ranges::find(slots, raterId, &LabelSlot::raterId);
    return found == slots.end() ? nullptr : &*found;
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

std::vector<LabelPtr> RecordLabels::curatorsLabels() const
{
    std::vector<LabelPtr> labels;
    for (const LabelSlot& one : slots) {
        if (const LabelPtr& label = one.current(); label && label->isByCurator() && label->form.hasAnswers())
            labels.push_back(label);
    }
    return labels;
}

LabelStatus RecordLabels::status(const Codebook& codebook, const Asked& asked) const
{
    LabelStatus best = LabelStatus::Unlabeled;
    for (const LabelSlot& one : slots) {
        const LabelPtr& label = one.current();
        if (!label || !label->isByCurator() || !label->form.hasAnswers())
            continue;
        if (!firstOpenQuestion(codebook, label->form, asked))
            return LabelStatus::Complete;
        best = LabelStatus::Partial;
    }
    return best;
}

Ruling RecordLabels::ruling(bool isResolved) const
{
    Ruling made{isResolved};
    std::uint64_t sum = 0;
    for (const LabelPtr& coded : curatorsLabels()) {
        made.basedOn[std::string(personIn(coded->raterId))] = coded->revision;
        sum += mixBits(hashBytes(personIn(coded->raterId)) + coded->answersHash);
    }
    made.answersHash = toHex(sum);
    return made;
}

bool RecordLabels::isDisputed(QuestionIndex question) const
{
    return tallyAnswers(slots, question).differ;
}

Answer RecordLabels::sharedAnswer(QuestionIndex question) const
{
    const AnswerTally tally = tallyAnswers(slots, question);
    const auto lacksCoders = [&](const auto& sample) { return tally.count < sample.second.coders; };
    return tally.first && !tally.differ && std::ranges::none_of(samples, lacksCoders) ? *tally.first : Answer();
}

LabelPtr RecordLabels::adjudication() const
{
    LabelPtr latest;
    for (const LabelSlot& one : slots) {
        const LabelPtr& label = one.current();
        if (!label || !label->isAdjudication())
            continue;
        const bool isLater =
            !latest || std::tie(label->revision, label->raterId) > std::tie(latest->revision, latest->raterId);
        const Ruling now = ruling(false);
        if (isLater && (label->ruling.basedOn == now.basedOn || label->ruling.answersHash == now.answersHash))
            latest = label;
    }
    return latest;
}

Answer RecordLabels::finalAnswer(QuestionIndex question) const
{
    const LabelPtr decision = adjudication();
    const bool isDecided = decision && decision->ruling.resolved && decision->form.answer(question).isAnswered();
    return isDecided ? decision->form.answer(question) : sharedAnswer(question);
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
    const std::vector<LabelPtr> labels = slots.size() > 1 ? curatorsLabels() : std::vector<LabelPtr>();
    if (labels.size() < 2)
        return false;
    for (QuestionIndex question = 0; question < labels.front()->form.responses.size(); ++question) {
        if (isDisputed(question))
            return true;
    }
    return false;
}

} // namespace tiebreak

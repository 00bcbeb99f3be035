#include "app/labels/record_labels.h"

namespace tiebreak {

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

const LabelSlot* RecordLabels::findSlot(std::string_view model) const
{
    const auto found = std::ranges::find(slots, model, &LabelSlot::model);
    return found == slots.end() ? nullptr : &*found;
}

LabelSlot& RecordLabels::slot(const std::string& model)
{
    const auto found = std::ranges::find(slots, model, &LabelSlot::model);
    return found == slots.end() ? slots.emplace_back(LabelSlot{model}) : *found;
}

LabelPtr RecordLabels::labelOf(std::string_view model) const
{
    const LabelSlot* found = findSlot(model);
    return found ? found->current() : nullptr;
}

const Form* RecordLabels::draftOf(const std::string& curator) const
{
    const auto found = drafts.find(drafts.contains(curator) ? curator : std::string());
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
        if (const LabelPtr& label = one.current(); label && label->isCurators() && label->form.hasAnswers())
            labels.push_back(label);
    }
    return labels;
}

LabelStatus RecordLabels::status(const Codebook& codebook, const Asked& asked) const
{
    LabelStatus best = LabelStatus::Unlabeled;
    for (const LabelSlot& one : slots) {
        const LabelPtr& label = one.current();
        if (!label || !label->isCurators() || !label->form.hasAnswers())
            continue;
        if (!firstOpenQuestion(codebook, label->form, asked))
            return LabelStatus::Complete;
        best = LabelStatus::Partial;
    }
    return best;
}

LabelPtr RecordLabels::adjudication() const
{
    LabelPtr latest;
    for (const LabelSlot& one : slots) {
        const LabelPtr& label = one.current();
        if (!label || !label->isAdjudication())
            continue;
        std::map<std::string, Revision> revisions;
        for (const LabelPtr& coded : curatorsLabels())
            revisions[std::string(personIn(coded->model))] = coded->revision;
        const bool isLater =
            !latest || std::tie(label->revision, label->model) > std::tie(latest->revision, latest->model);
        if (label->basedOn == revisions && isLater)
            latest = label;
    }
    return latest;
}

Answer RecordLabels::finalAnswer(QuestionIndex question) const
{
    if (const LabelPtr ruling = adjudication();
        ruling && ruling->resolved && ruling->form.answer(question).isAnswered())
        return ruling->form.answer(question);
    const Answer* shared = nullptr;
    for (const LabelSlot& one : slots) {
        const LabelPtr& label = one.current();
        if (!label || !label->isCurators() || !label->form.answer(question).isAnswered())
            continue;
        if (shared && *shared != label->form.answer(question))
            return {};
        shared = &label->form.answer(question);
    }
    return shared ? *shared : Answer();
}

Form RecordLabels::finalForm(const Codebook& codebook) const
{
    Form form = Form::blank(codebook);
    for (QuestionIndex question = 0; question < form.responses.size(); ++question)
        form.responses[question].answer = finalAnswer(question);
    const LabelPtr ruling = adjudication();
    QStringList reasons;
    form.confidence.reset();
    for (const LabelPtr& label : ruling && ruling->resolved ? std::vector{ruling} : curatorsLabels()) {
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

bool RecordLabels::hasConflict() const
{
    const std::vector<LabelPtr> labels = slots.size() > 1 ? curatorsLabels() : std::vector<LabelPtr>();
    if (labels.size() < 2 || adjudication())
        return false;
    for (QuestionIndex question = 0; question < labels.front()->form.responses.size(); ++question) {
        const bool isAnswered = std::ranges::any_of(
            labels, [&](const LabelPtr& label) { return label->form.answer(question).isAnswered(); });
        if (isAnswered && !finalAnswer(question).isAnswered())
            return true;
    }
    return false;
}

} // namespace tiebreak

#include "app/session/labeler.h"

#include "app/labels/adjudication.h"
#include "app/labels/rulings.h"
#include "app/labels/taking.h"

namespace tiebreak {
namespace {

constexpr int draftPauseMs = 250;

} // namespace

Labeler::Labeler(LiveReview& review, Navigator& navigator, Exposure& exposure, QObject* parent)
    : QObject(parent),
      review_(review),
      navigator_(navigator),
      exposure_(exposure),
      form_(Form::blank(snapshot().codebook())),
      storing_(nullptr, review.pool())
{
    draftTimer_.setSingleShot(true);
    draftTimer_.setInterval(draftPauseMs);
    connect(&draftTimer_, &QTimer::timeout, this, &Labeler::storeDraft);
    connect(&navigator_, &Navigator::currentChanged, this, &Labeler::load);
    connect(&navigator_, &Navigator::reviewChanged, this, [this](const Change& change) {
        if (change.touches(~(Change::Aspect::Notes | Change::Aspect::Abstracts), row_) && !isBusy_ &&
            !draftTimer_.isActive())
            load();
    });
}

void Labeler::setCurator(const QString& name)
{
    const QString spelled = review_.unblinded().snapshot->curatorName(name);
    flushDraft();
    exposure_.setCurator(spelled);
    const bool wasNameless = std::exchange(curator_, spelled).isEmpty();
    if (!wasNameless) {
        drafts_.clear();
        history_.clear();
        pace_ = {};
    }
    review_.setCurator(curator_);
    if (mode_ != Mode::Open)
        review_.setBlindViewer(raterId());
    load();
}

void Labeler::setMode(Mode mode)
{
    flushDraft();
    exposure_.flush();
    if ((mode == Mode::Adjudicating) != (mode_ == Mode::Adjudicating)) {
        drafts_.clear();
        history_.clear();
    }
    navigator_.reset();
    mode_ = mode;
    review_.setBlindViewer(mode == Mode::Open ? std::nullopt : std::optional(raterId()));
}

void Labeler::followAmendments(const std::function<void()>& tearDown,
                               const std::function<void(const QString&)>& rebuild)
{
    flushDraft();
    setBusy(true);
    review_.followAmendments(
        [=, this] {
            tearDown();
            drafts_.clear();
            history_.clear();
            navigator_.reset();
        },
        [=, this](const QString& news) {
            load();
            rebuild(news);
            setBusy(false);
        });
}

const RecordLabels& Labeler::labels() const
{
    static const RecordLabels none;
    const std::optional<Row> row = record_ ? findRow(*snapshot().index, *record_) : std::nullopt;
    return row ? snapshot().labels.at(*row) : none;
}

bool Labeler::isRevealed() const
{
    return mode_ == Mode::LabelFirst && labels().samples.empty() && !snapshot().isWaiting(labels()) &&
           review_.unblinded().snapshot->index->sharesRowsWith(*snapshot().index);
}

void Labeler::noteShown()
{
    if (record_ && (mode_ == Mode::Open || isRevealed()))
        exposure_.noteOpened(mode_ == Mode::Open ? snapshot() : *review_.unblinded().snapshot, row_);
}

LabelPtr Labeler::saved() const
{
    return labels().labelOf(raterId());
}

Form Labeler::savedForm() const
{
    const LabelPtr label = mode_ == Mode::Adjudicating ? labels().adjudication() : saved();
    Form form = Form::blank(snapshot().codebook());
    if (label && (mode_ != Mode::Adjudicating || holdsAsAWhole(labels(), *label)))
        form = label->form;
    else if (mode_ == Mode::Adjudicating)
        form = formToDecide(snapshot().codebook(), labels());
    form.confidence = form.confidence.value_or(Confidence::Medium);
    return form;
}

void Labeler::load()
{
    flushDraft();
    const std::optional<Row> row = navigator_.current();
    const std::optional<RecordIdentity> record = row ? std::optional(identify(*snapshot().index, *row)) : std::nullopt;
    isTypingNote_ = isTypingNote_ && record == record_;
    record_ = record;
    row_ = row.value_or(0);
    form_ = savedForm();
    if (const Form* draft = row ? snapshot().labels.at(*row).draftOf(draftOwner(raterId())) : nullptr)
        form_ = *draft;
    if (const Form* held = record ? drafts_.held(*record) : nullptr)
        form_ = *held;

    Q_EMIT formChanged();
}

void Labeler::edit(const Form& form, bool isUndoStep)
{
    if (!canEdit() || isBusy_ || form == form_)
        return;
    if (isUndoStep)
        remember({.record = record_.value(), .form = form_});
    form_ = form;
    draftTimer_.start();
    Q_EMIT notice({});
    Q_EMIT formChanged();
}

void Labeler::flushDraft()
{
    if (!draftTimer_.isActive())
        return;
    draftTimer_.stop();
    storeDraft();
}

void Labeler::storeDraft()
{
    drafts_.store(record_.value(), draftOwner(raterId()), form_, isDraft());
}

void Labeler::answer(QuestionIndex question, Response response)
{
    Form form = form_;
    respond(snapshot().codebook(), form, question, std::move(response));
    edit(form);
}

void Labeler::pickClass(QuestionIndex index, ClassIndex chosen)
{
    const Question& question = snapshot().codebook().questions[index];
    if (!snapshot().asked[index])
        Q_EMIT notice(tr("“%1” is not among the questions that you are asked.").arg(question.label));
    else if (!applies(snapshot().codebook(), form_, index) || (question.condition && chosen == question.nullClass))
        Q_EMIT notice(tr("“%1” follows from your other answers.").arg(question.label));
    else
        answer(index, {withClass(question, form_.answer(index), chosen)});
}

void Labeler::give(const Answers& answers)
{
    Form form = form_;
    for (const auto& [question, answer] : answers) {
        if (snapshot().asked[question] && applies(snapshot().codebook(), form, question))
            respond(snapshot().codebook(), form, question, {answer});
    }
    edit(form);
}

bool Labeler::needsOneAnswer() const
{
    const Codebook& codebook = snapshot().codebook();
    return (mode_ != Mode::Adjudicating || codebook.screening) && soleQuestion(codebook, snapshot().asked);
}

void Labeler::decide(const Answers& answers)
{
    give(answers);
    if (!needsOneAnswer() || firstOpenQuestion(snapshot().codebook(), form_, snapshot().asked))
        return;
    // Someone who is only looking through a screening review must not change its result by a stray key.
    if (snapshot().codebook().screening && mode_ == Mode::Open)
        Q_EMIT notice(tr("Press Enter to store this as the decision of %1.").arg(curator_));
    else
        saveAndGoOn();
}

bool Labeler::isReasonForPrevious(QuestionIndex question) const
{
    const std::optional<Row> previous = navigator_.previous();
    if (!previous || form_.hasAnswers() || reasonQuestion(snapshot().codebook(), snapshot().asked) != question)
        return false;
    const LabelPtr label = snapshot().labels.at(*previous).labelOf(raterId());
    return label && applies(snapshot().codebook(), label->form, question);
}

void Labeler::takeTeacher(TeacherIndex teacher)
{
    Form form = form_;
    tiebreak::takeTeacher(*snapshot().index, row_, teacher, snapshot().asked, form);
    edit(form);
}

void Labeler::takeConsensus()
{
    Form form = form_;
    tiebreak::takeConsensus(*snapshot().index, row_, snapshot().asked, form);
    edit(form);
}

void Labeler::settleMistake(std::optional<TeacherIndex> teacher)
{
    if (!canEdit() || isBusy_)
        return;
    if (!labels().samples.empty()) {
        if (teacher)
            Q_EMIT notice(tr("This record is in an audit sample, and correcting it by a teacher would bias the audit. "
                             "Skip it instead."));
        else
            skip();
        return;
    }
    const Subject subject = navigator_.mistakes().value().subject;
    Form form = form_;
    if (!sideWith(snapshot(), row_, subject, teacher, form)) {
        Q_EMIT notice(tr("There is no such answer to take on this record."));
        return;
    }
    edit(form);
    saveAndGoOn();
}

void Labeler::takeCoder(std::size_t coder)
{
    const std::vector<LabelPtr> coders = codersOf(labels());
    Form form = form_;
    if (coder < coders.size())
        sideWith(snapshot().codebook(), labels(), *coders[coder], form);
    edit(form);
}

void Labeler::setConfidence(Confidence confidence)
{
    Form form = form_;
    form.confidence = confidence;
    edit(form);
}

void Labeler::setNote(const QString& note)
{
    Form form = form_;
    form.reason = note;
    edit(form, !isTypingNote_);
    isTypingNote_ = true;
}

} // namespace tiebreak

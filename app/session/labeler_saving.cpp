// The part of Labeler that stores labels and marks, and undoes them.

#include "app/labels/adjudication.h"
#include "app/labels/rulings.h"
#include "app/labels/taking.h"
#include "app/review/bulk.h"
#include "app/screening/full_texts.h"
#include "app/session/labeler.h"

namespace tiebreak {

bool Labeler::isReadyToSave(const std::function<void()>& retry)
{
    if (!canEdit() || isBusy_)
        return false;
    const Codebook& codebook = snapshot().codebook();
    const bool isAdjudicating = mode_ == Mode::Adjudicating;
    if (isAdjudicating && labels().curatorsLabels().empty()) {
        Q_EMIT notice(tr("Nobody has labeled this record yet."));
    } else if (const auto open = isAdjudicating ? unsettledQuestion(codebook, labels(), form_) : std::nullopt) {
        Q_EMIT notice(tr("The coders differ on “%1”. Decide it, or mark the record as unresolved.")
                          .arg(codebook.questions[*open].label));
    } else if (!form_.hasAnswers()) {
        Q_EMIT notice(tr("There is nothing to save yet. Answer a question, or skip this record."));
    } else if (const Message rule = brokenRule(codebook, form_); !rule.isEmpty()) {
        Q_EMIT notice(rule.text());
        if (const auto question = demandedQuestion(codebook, form_))
            Q_EMIT answerNeeded(*question);
    } else if (const auto outdated = questionWithSplitClass(codebook, form_, snapshot().asked)) {
        Q_EMIT notice(
            tr("The answer to “%1” was split. Choose one of its parts.").arg(codebook.questions[*outdated].label));
        Q_EMIT answerNeeded(*outdated);
    } else if (curator_.isEmpty()) {
        Q_EMIT nameNeeded(retry);
    } else {
        return true;
    }
    return false;
}

void Labeler::saveAndGoOn()
{
    if (isReadyToSave([this] { saveAndGoOn(); }))
        storeAndGoOn(form_, true);
}

void Labeler::markUnresolved()
{
    if (!canEdit() || isBusy_ || labels().curatorsLabels().empty())
        return;
    Form form = undisputedForm(snapshot().codebook(), labels());
    form.confidence = form_.confidence;
    form.reason = form_.reason;
    if (curator_.isEmpty())
        Q_EMIT nameNeeded([this] { markUnresolved(); });
    else
        storeAndGoOn(form, false);
}

void Labeler::storeAndGoOn(const Form& form, bool isResolved)
{
    const bool isAdjudicating = mode_ == Mode::Adjudicating;
    const auto open = isAdjudicating || navigator_.mistakes()
                          ? std::nullopt
                          : firstOpenQuestion(snapshot().codebook(), form, snapshot().asked);
    LabelEdit label{record_.value(), raterId(), form, snapshot().hasPredictions(row_) || isRevealed()};
    if (isAdjudicating)
        label.ruling = rulingOn(snapshot().codebook(), labels(), isResolved);
    // The label says whether predictions were seen, so what has been seen must be stored first.
    if (mode_ != Mode::Open)
        exposure_.flush(true);
    commit([label] { return std::vector{label}; }, cause::edit,
           [this, open, record = label.record, wasRevealed = isRevealed()](const LabelEdits& inverse) {
               rememberLabel(record, inverse);
               if (!inverse->empty())
                   pace_.noteSave(Pace::Clock::now());
               if (isRevealed() && !wasRevealed) {
                   Q_EMIT notice(tr("Saved, and the predictions are now shown. Save again to go on."));
                   return;
               }
               const bool isDisputed = navigator_.mistakes() && labels().hasConflict();
               const bool isLast = record_ == record && !navigator_.goToNextOpen();
               if (open)
                   Q_EMIT notice(tr("The last label is partial, with “%1” open, so its record still counts as left.")
                                     .arg(snapshot().codebook().questions[*open].label));
               else if (isDisputed)
                   Q_EMIT notice(
                       tr("Your last answer differs from another curator’s, so it counts once it is adjudicated."));
               else if (isLast)
                   announceEnd();
           });
}

void Labeler::labelInBulk(Rows rows)
{
    if (mode_ == Mode::Adjudicating || !isReadyToSave([] {}))
        return;
    commit([shown = navigator_.snapshot(), rows = std::move(rows), raterId = raterId(),
            form = form_] { return bulkEdits(*shown, rows, raterId, form); },
           cause::bulk,
           [this, record = record_.value()](const LabelEdits& inverse) {
               rememberLabel(record, inverse);
               Q_EMIT notice(tr("Changed your label on %Ln record(s).", nullptr, static_cast<int>(inverse->size())));
           });
}

void Labeler::removeLabel()
{
    if (!canEdit() || isBusy_ || !saved())
        return;
    const LabelEdit removal{record_.value(), raterId()};
    commit([removal] { return std::vector{removal}; }, cause::edit,
           [this, removal](const LabelEdits& inverse) {
               rememberLabel(removal.record, inverse);
               Q_EMIT notice(tr("Your label is removed. Undo brings it back."));
           });
}

void Labeler::commit(const std::function<std::vector<LabelEdit>()>& makeEdits, std::string_view why,
                     const std::function<void(const LabelEdits&)>& onDone)
{
    // Saving the label clears its draft, so a waiting draft is stored only if the save fails.
    draftTimer_.stop();
    drafts_.hold(record_.value(), form_);
    setBusy(true);
    const auto inverse = std::make_shared<LabelEdits>();
    const bool isHuntsTurn = why == cause::edit && navigator_.hunt() && navigator_.wasOffered(row_);
    const std::optional<Hunt> hunt = isHuntsTurn ? std::optional(navigator_.hunt()->hunt) : std::nullopt;
    storing_.start(
        [=, review = review_.review(), isBlindCoding = mode_ == Mode::Blind](const Progress& progress) {
            *inverse = std::make_shared<const std::vector<LabelEdit>>(
                review->submit(EditLabels{makeEdits(), why, isBlindCoding, hunt}, progress));
        },
        [] {}, [this](const Error& error) { Q_EMIT review_.failed(error.text()); });
    // A cancel may come too late, so what happened is read from the result, once the work has really ended.
    review_.afterQueuedWork([=, this, record = record_.value()] {
        if (*inverse)
            drafts_.release(record);
        isBusy_ = false;
        load();
        if (*inverse)
            onDone(*inverse);
        setBusy(false);
    });
}

void Labeler::rememberLabel(const RecordIdentity& record, const LabelEdits& inverse)
{
    history_.forgetFormsOf(record);
    if (!inverse->empty())
        remember({record, inverse});
}

void Labeler::skip()
{
    if (!isBusy_ && !passOver())
        Q_EMIT notice(tr("No other record in this view is waiting for a label."));
}

void Labeler::toggleLater()
{
    if (!canEdit() || isBusy_)
        return;
    const bool wasLater = snapshot().isLater(snapshot().labels.at(row_));
    remember({.record = record_.value(), .later = wasLater});
    setLater(!wasLater);
    Q_EMIT notice(wasLater ? tr("No longer marked for later.")
                           : tr("Marked for later. Search for is:later to come back to it."));
    if (!wasLater)
        passOver();
}

void Labeler::toggleNotRetrieved()
{
    if (!canEdit() || isBusy_)
        return;
    const SetNotRetrieved mark{record_.value(), !labels().isNotRetrieved};
    setBusy(true);
    review_.submit(mark, [this, mark](bool isStored) {
        if (isStored)
            remember({.record = mark.record, .notRetrieved = !mark.isNotRetrieved});
        if (isStored && mark.isNotRetrieved && record_ == mark.record && !navigator_.goToNextOpen())
            announceEnd();
        setBusy(false);
    });
}

void Labeler::announceEnd()
{
    Q_EMIT notice(snapshot().codebook().screening && mode_ != Mode::Open
                      ? tr("Saved. No other record is waiting here, so press Stop to return to the overview.")
                      : tr("Saved. No other record in this view is waiting for a label."));
}

bool Labeler::passOver()
{
    if (canEdit() && navigator_.hunt() && navigator_.wasOffered(row_))
        review_.submit(NoteHuntTurn{record_.value(), raterId(), navigator_.hunt()->hunt});
    return navigator_.goToNextOpen();
}

void Labeler::setLater(bool later)
{
    review_.submit(SetLater{record_.value(), curator_.toStdString(), later});
}

void Labeler::remember(UndoStep step)
{
    isTypingNote_ = false;
    history_.add(std::move(step));
    Q_EMIT formChanged();
}

void Labeler::replay(UndoHistory::Direction direction)
{
    if (!history_.next(direction) || isBusy_)
        return;
    const UndoStep step = *history_.next(direction);
    const std::optional<Row> row = findRow(*snapshot().index, step.record);
    if (!row) {
        history_.drop(direction);
        Q_EMIT notice(tr("That record is no longer in the source."));
        return;
    }
    Q_EMIT aboutToReplay();
    navigator_.goTo(*row);
    isTypingNote_ = false;
    const auto finish = [this, direction](UndoStep opposite) {
        history_.complete(direction, std::move(opposite));
        Q_EMIT formChanged();
    };
    if (step.form) {
        finish({.record = step.record, .form = form_});
        edit(*step.form, false);
    } else if (step.later) {
        finish({.record = step.record, .later = !*step.later});
        setLater(*step.later);
    } else if (step.notRetrieved) {
        finish({.record = step.record, .notRetrieved = !*step.notRetrieved});
        review_.submit(SetNotRetrieved{step.record, *step.notRetrieved});
    } else {
        flushDraft();
        const bool isUndo = direction == UndoHistory::Direction::Back;
        commit([step] { return *step.edits; }, isUndo ? cause::undo : cause::redo,
               [this, finish, step, isUndo](const LabelEdits& inverse) {
                   finish({step.record, inverse});
                   const auto count = static_cast<int>(inverse->size());
                   Q_EMIT notice(isUndo ? tr("Undid your last save, on %Ln record(s).", nullptr, count)
                                        : tr("Redid your last save, on %Ln record(s).", nullptr, count));
               });
    }
}

void Labeler::setBusy(bool busy)
{
    isBusy_ = busy;
    Q_EMIT busyChanged(busy);
}

} // namespace tiebreak

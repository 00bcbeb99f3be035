#pragma once

#include "app/labels/prompt.h"
#include "app/session/drafts.h"
#include "app/session/exposure.h"
#include "app/session/mode.h"
#include "app/session/navigator.h"
#include "app/session/pace.h"
#include "app/session/undo_history.h"

#include <QTimer>

namespace tiebreak {

/// Holds the curator's form for the current record. It keeps drafts, saves labels, and undoes across records.
class Labeler : public QObject {
    Q_OBJECT

public:
    Labeler(LiveReview& review, Navigator& navigator, Exposure& exposure, QObject* parent = nullptr);

    const QString& curator() const { return curator_; }
    std::string raterId() const { return mode_ == Mode::Adjudicating ? adjudicatorId(curator_) : curatorId(curator_); }
    /// Throws UsageError for a name that no curator can have.
    void setCurator(const QString& name);

    Mode mode() const { return mode_; }
    /// A new mode empties the navigator and changes its codebook, so the panes must be rebuilt afterwards.
    void setMode(Mode mode);
    /// Calls LiveReview::followAmendments(), and locks the form until that ends. The navigator is emptied, and the undo
    /// history is cleared.
    void followAmendments(const std::function<void()>& tearDown, const std::function<void(const QString&)>& rebuild);
    bool isBusy() const { return isBusy_; }
    /// Whether the current record's charts may be shown in Mode::LabelFirst. Those of a sample's records never are.
    bool isRevealed() const;
    /// Notes that the current record is on screen, with its predictions if the mode shows them.
    void noteShown();

    bool canEdit() const { return record_ && review_.isWritable(); }
    const Form& form() const { return form_; }
    /// The curator's stored label on this record, if any.
    LabelPtr saved() const;
    bool isDraft() const { return form_ != savedForm(); }

    void answer(QuestionIndex question, Response response);
    void pickClass(QuestionIndex question, ClassIndex index);
    /// Gives several answers as one undo step.
    void give(const Answers& answers);
    /// Whether one answer makes a whole label, so that its key can save too.
    bool needsOneAnswer() const;
    /// Like give(), and then saves and goes on if that settles the only question that is asked.
    void decide(const Answers& answers);
    /// Whether an answer to this question is meant for the previous record. One key saves an exclusion and moves on, so
    /// a reason that is given while the new record is still blank belongs to the excluded one.
    bool isReasonForPrevious(QuestionIndex question) const;
    void takeTeacher(TeacherIndex teacher);
    void takeConsensus();
    /// In a queue of mistakes, saves the teacher's answer to its question or, without a teacher, the reference's.
    void settleMistake(std::optional<TeacherIndex> teacher);
    /// `coder` is a position in codersOf() the record.
    void takeCoder(std::size_t coder);
    void setConfidence(Confidence confidence);
    void setNote(const QString& note);
    void revert() { edit(savedForm()); }

    /// Stores the label, and moves on once it is on disk.
    void saveAndGoOn();
    /// Stores that the adjudicator cannot decide the record, and moves on.
    void markUnresolved();
    /// Whether the form could be stored now. If not, it says why, or asks for a name and then calls `retry`.
    bool isReadyToSave(const std::function<void()>& retry);
    /// Gives these records the form's answers, as one undo step.
    void labelInBulk(Rows rows);
    /// This task runs while labels are being stored.
    Task& task() { return storing_; }
    void removeLabel();
    void skip();
    void toggleLater();
    /// Marks the record as not retrieved and moves on once the mark is stored, or removes an existing mark.
    void toggleNotRetrieved();
    /// Starts storing a draft that is waiting for a pause.
    void flushDraft();

    const Pace& pace() const { return pace_; }

    bool canUndo() const { return history_.next(UndoHistory::Direction::Back) != nullptr; }
    bool canRedo() const { return history_.next(UndoHistory::Direction::Forward) != nullptr; }
    void undo() { replay(UndoHistory::Direction::Back); }
    void redo() { replay(UndoHistory::Direction::Forward); }

Q_SIGNALS:
    void formChanged();
    /// The form cannot be edited while a label is being stored.
    void busyChanged(bool busy);
    void nameNeeded(const std::function<void()>& retry);
    void aboutToReplay();
    /// The form cannot be saved until this question is answered.
    void answerNeeded(tiebreak::QuestionIndex question);
    /// An empty text withdraws the last notice.
    void notice(const QString& text);

private:
    const Snapshot& snapshot() const { return *navigator_.snapshot(); }
    const RecordLabels& labels() const;
    Form savedForm() const;
    void storeAndGoOn(const Form& form, bool isResolved);
    void load();
    void storeDraft();
    void edit(const Form& form, bool isUndoStep = true);
    /// `makeEdits` runs in the background. `onDone` gets the edits that would undo the stored ones.
    void commit(const std::function<std::vector<LabelEdit>()>& makeEdits, std::string_view why,
                const std::function<void(const LabelEdits&)>& onDone);
    void rememberLabel(const RecordIdentity& record, const LabelEdits& inverse);
    void remember(UndoStep step);
    void replay(UndoHistory::Direction direction);
    /// Moves on without a label, and tells a running hunt so. Returns whether there was a record to go on to.
    bool passOver();
    void announceEnd();
    void setLater(bool later);
    void setBusy(bool busy);

    LiveReview& review_;
    Navigator& navigator_;
    Exposure& exposure_;
    QString curator_;
    Mode mode_ = Mode::Open;
    std::optional<RecordIdentity> record_;
    Row row_ = 0;
    Form form_;
    bool isBusy_ = false;
    bool isTypingNote_ = false;
    QTimer draftTimer_;
    Task storing_;
    Drafts drafts_{review_};
    UndoHistory history_;
    Pace pace_;
};

} // namespace tiebreak

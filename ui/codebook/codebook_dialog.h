#pragma once

#include "app/review/review_state.h"
#include "app/source/guess/guess.h"
#include "ui/codebook/amendment_dialog.h"

#include <QTimer>

class QTabWidget;

namespace tiebreak {

class PathsPage;
class QuestionsPage;
class ReadingFields;
class ReportView;

/// Edits a codebook beside a preview of the first records. Nothing changes until it is accepted.
class CodebookDialog : public FormDialog {
    Q_OBJECT

public:
    /// Shows the guess for a source that is not open yet.
    CodebookDialog(QString source, const Guess& guess, QWidget* parent);
    /// Advanced edits that would invalidate the review's labels are refused.
    CodebookDialog(QString source, const ReviewState& review, QWidget* parent);

    /// Returns the codebook's text. For an open review it leaves out the amendments, and otherwise it includes them.
    std::string codebook() const;
    Amendments amendments() const;
    const Reading& reading() const;

    /// Takes a newer snapshot, because colleagues' labels go on arriving while the dialog is open.
    void followLabels(SnapshotPtr latest) { inUse_ = std::move(latest); }

    void accept() override;

private:
    CodebookDialog(QString source, const Guess& start, const ReviewState* review, QWidget* parent);

    QWidget* makeHistory();
    void amend(const Amendment& start);
    void showDraft(DraftPtr draft);
    void readAgain();
    void listFields();
    void check();
    void load(const QString& path);
    void save(const QString& path);
    void showFailure(const Error& error);

    QString source_;
    /// These three are empty for a source that is not open yet.
    SnapshotPtr inUse_;
    CodebookPtr unamended_;
    Amendments stored_;
    /// Null until the codebook is usable.
    DraftPtr draft_;
    QTabWidget* tabs_;
    QuestionsPage* questions_;
    ReportView* history_;
    QPushButton* undo_;
    PathsPage* paths_;
    ReadingFields* reading_;
    ReportView* preview_;
    TextLabel* verdict_;
    QTimer pause_;
    Task guessing_;
    Task listing_;
    Task checking_;
    Task filing_;
};

} // namespace tiebreak

#pragma once

#include "app/base/task.h"
#include "app/codebook/outline.h"
#include "app/labels/snapshot.h"
#include "app/source/guess/guess.h"
#include "ui/common/form_dialog.h"

#include <QTimer>

class QComboBox;
class QLineEdit;
class QTableWidget;

namespace tiebreak {

class ReadingFields;
class ReportView;
class TextLabel;

/// Shows a codebook beside a preview of the first records, for the curator to confirm or correct.
class CodebookDialog : public FormDialog {
    Q_OBJECT

public:
    /// `inUse` is null if the source is not open yet. Otherwise, edits that would invalidate its labels are refused.
    CodebookDialog(QString source, const Guess& start, SnapshotPtr inUse, QWidget* parent);

    std::string codebook() const;
    const Reading& reading() const;
    void accept() override;

private:
    enum QuestionColumn : std::uint8_t {
        KeyColumn,
        KindColumn,
        ClassesColumn,
        ScoresColumn,
        AnswerColumn,
        ThresholdColumn,
        EarlierColumn
    };

    QLayout* makeFields();
    QLayout* makeQuestions();
    QWidget* makeMeaning();
    void readAgain();
    void listFields();
    void showCodebook(const std::string& text);
    void addQuestion(const Outline::Question& question);
    void check();
    void load(const QString& path);
    void save(const QString& path);
    void showFailure(const Error& error);

    QString source_;
    SnapshotPtr inUse_;
    std::string base_;
    std::array<QComboBox*, 3> fields_{};
    ReadingFields* reading_;
    QComboBox* meaning_;
    QLineEdit* teachers_;
    QTableWidget* questions_;
    ReportView* preview_;
    TextLabel* verdict_;
    QTimer pause_;
    Task guessing_;
    Task listing_;
    Task checking_;
    Task filing_;
};

} // namespace tiebreak

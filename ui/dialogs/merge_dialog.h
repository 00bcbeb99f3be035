#pragma once

#include "app/review/merge/merge.h"
#include "app/session/review_task.h"
#include "ui/common/form_dialog.h"

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;
class QRadioButton;

namespace tiebreak {

class ReportView;
class TextLabel;

/// Shows what merging a file would do, and does it.
class MergeDialog : public FormDialog {
    Q_OBJECT

public:
    MergeDialog(LiveReview& review, QString path, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void merged(const QString& summary);

private:
    struct Preview {
        MergeRequest request;
        std::shared_ptr<const Incoming> incoming;
        MergeOutcome outcome;
    };

    void preview();
    void showPreview(Preview preview);
    void refuse(const Error& error);

    ReviewPtr review_;
    QString path_;
    Preview preview_;
    QLineEdit* rater_;
    QRadioButton* isPerson_;
    QRadioButton* isModel_;
    QWidget* whose_;
    QCheckBox* replaces_;
    ReportView* raters_;
    QPlainTextEdit* problems_;
    TextLabel* summary_;
    Task previewing_;
    ReviewTask merging_;
};

} // namespace tiebreak

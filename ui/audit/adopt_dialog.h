#pragma once

#include "app/analysis/audit/drawing.h"
#include "app/session/review_task.h"
#include "ui/common/form_dialog.h"

namespace tiebreak {

class ReportView;
class SampleOptions;
class TextLabel;

/// Shows the strata of a sample that was drawn elsewhere, and stores it.
class AdoptDialog : public FormDialog {
    Q_OBJECT

public:
    AdoptDialog(LiveReview& review, QString path, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void adopted(const QString& name);

private:
    void check();
    void refuse(const Error& error);

    SnapshotPtr snapshot_;
    QString path_;
    SampleOptions* options_;
    ReportView* strata_;
    TextLabel* objection_;
    Task reading_;
    ReviewTask storing_;
};

} // namespace tiebreak

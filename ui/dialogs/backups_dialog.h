#pragma once

#include "app/review/store/earlier_backups.h"
#include "app/session/review_task.h"
#include "ui/common/form_dialog.h"

namespace tiebreak {

class ReportView;
class TextLabel;

/// Lists a review's earlier backups, and restores one.
class BackupsDialog : public FormDialog {
    Q_OBJECT

public:
    BackupsDialog(LiveReview& review, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void restored(const QString& summary);

private:
    std::vector<EarlierBackup> backups_;
    ReportView* table_;
    TextLabel* failure_;
    Task listing_;
    ReviewTask restoring_;
};

} // namespace tiebreak

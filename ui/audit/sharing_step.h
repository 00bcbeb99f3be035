#pragma once

#include "ui/audit/step.h"
#include "ui/common/file_task.h"

namespace tiebreak {

/// Sends a blind pack out, and merges what comes back. Merging needs no sample.
class SharingStep : public Step {
    Q_OBJECT

public:
    explicit SharingStep(Session& session);

    QString name() const override { return tr("Share"); }
    StepStatus status() const override;

    void exportPack(const QString& path);
    Task& packing() { return packing_; }

Q_SIGNALS:
    void mergeRequested();
    void undoRequested();

private:
    void refresh() override;
    void choosePack(const QString& ending);

    ReportView* merges_;
    QPushButton* pack_;
    QPushButton* sheet_;
    QPushButton* undo_;
    FileTask packing_{this};
};

} // namespace tiebreak

#pragma once

#include "app/output/report/report.h"
#include "ui/audit/step.h"
#include "ui/common/file_task.h"

class QTextBrowser;

namespace tiebreak {

class EstimateStep;

/// Shows the report, and saves it and the sample.
class ReportStep : public Step {
    Q_OBJECT

public:
    /// The report follows the class and the groups that are chosen in `estimates`.
    ReportStep(Session& session, const EstimateStep& estimates);

    QString name() const override { return tr("Report"); }
    StepStatus status() const override;

    /// The extension chooses between HTML, PDF, and the sample as CSV.
    void saveAs(const QString& path);
    Task& saving() { return saving_; }

private:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    ReportRequest request() const;

    const EstimateStep& estimates_;
    QTextBrowser* preview_;
    /// What the last saved report was made from. A later label makes it out of date.
    std::weak_ptr<const Snapshot> savedSnapshot_;
    QString savedSample_;
    FileTask saving_{this};
};

} // namespace tiebreak

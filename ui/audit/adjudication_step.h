#pragma once

#include "ui/audit/step.h"

namespace tiebreak {

/// Starts adjudication, and shows how many conflicts are open or settled.
class AdjudicationStep : public Step {
    Q_OBJECT

public:
    explicit AdjudicationStep(Session& session);

    QString name() const override { return tr("Adjudicate"); }
    StepStatus status() const override;

private:
    void refresh() override;

    ReportView* disputes_;
    QPushButton* start_;
};

} // namespace tiebreak

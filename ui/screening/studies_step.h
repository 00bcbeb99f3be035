#pragma once

#include "ui/screening/screening_step.h"

namespace tiebreak {

/// Lists the included reports, and links those that are of one study.
class StudiesStep : public ScreeningStep {
    Q_OBJECT

public:
    explicit StudiesStep(Session& session);

    QString name() const override { return tr("Studies"); }
    StepStatus showState(const ScreeningStatePtr& state) override;

private:
    void link(bool isSame);

    ScreeningStatePtr state_;
    ReportView* table_;
};

} // namespace tiebreak

#pragma once

#include "ui/audit/step.h"

namespace tiebreak {

/// Leads into the queue of conflicts, and shows what became of them.
class AdjudicationStep : public Step {
    Q_OBJECT

public:
    explicit AdjudicationStep(Session& session);

    QString name() const override { return tr("Adjudicate"); }
    Status status() const override;

private:
    void refresh() override;

    ReportView* disputes_;
    QPushButton* start_;
};

} // namespace tiebreak

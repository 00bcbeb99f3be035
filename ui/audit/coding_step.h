#pragma once

#include "ui/audit/step.h"

namespace tiebreak {

/// Leads into blind coding, and shows how far each coder is.
class CodingStep : public Step {
    Q_OBJECT

public:
    explicit CodingStep(Session& session);

    QString name() const override { return tr("Code blind"); }
    Status status() const override;

private:
    void refresh() override;

    ReportView* coders_;
};

} // namespace tiebreak

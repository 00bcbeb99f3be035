#pragma once

#include "ui/audit/step.h"

namespace tiebreak {

class TextLabel;

/// Leads into blind coding, and shows how far each coder is.
class CodingStep : public Step {
    Q_OBJECT

public:
    explicit CodingStep(Session& session);

    QString name() const override { return tr("Code blind"); }
    Status status() const override;

private:
    void refresh() override;

    TextLabel* warning_;
    ReportView* coders_;
};

} // namespace tiebreak

#pragma once

#include "ui/audit/step.h"

class QPushButton;

namespace tiebreak {

class TextLabel;

/// Starts blind coding, and shows each coder's progress.
class CodingStep : public Step {
    Q_OBJECT

public:
    explicit CodingStep(Session& session);

    QString name() const override { return tr("Code blind"); }
    StepStatus status() const override;

private:
    void refresh() override;
    void chooseCoders();

    TextLabel* warning_;
    ReportView* coders_;
    QPushButton* chooseCoders_;
};

} // namespace tiebreak

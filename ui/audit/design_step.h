#pragma once

#include "app/session/review_task.h"
#include "ui/audit/step.h"

namespace tiebreak {

/// Draws or adopts a sample, and shows its design.
class DesignStep : public Step {
    Q_OBJECT

public:
    explicit DesignStep(Session& session);

    QString name() const override { return tr("Draw"); }
    StepStatus status() const override;

Q_SIGNALS:
    void sampleAdded(const QString& name);

private:
    void refresh() override;
    void draw();
    void adopt(const QString& path);
    void offerToRemove();

    ReportView* design_;
    ReportView* flow_;
    Card* designCard_;
    Card* flowCard_;
    QPushButton* remove_;
    ReviewTask storing_;
};

} // namespace tiebreak

#pragma once

#include "app/output/prisma/flow_figure.h"
#include "ui/common/file_task.h"
#include "ui/screening/screening_step.h"

namespace tiebreak {

class DrawingView;

/// The PRISMA figure with its numbers, and the files for a paper.
class FlowStep : public ScreeningStep {
    Q_OBJECT

public:
    explicit FlowStep(Session& session);

    QString name() const override { return tr("PRISMA"); }
    StepStatus showState(const ScreeningStatePtr& state) override;
    Task& task() { return writing_; }

private:
    /// A function that writes a file, and returns what to tell the user.
    using Write = std::function<QString(const ScreeningState&, const QString& path, const Progress&)>;

    QPushButton* makeSaveButton(const QString& text, const QString& name,
                                const std::vector<std::pair<QString, QString>>& kinds, const Write& write);
    void save(const QString& fileName, const Write& write);
    void showMethods();

    std::vector<FlowFigure::Link> links_;
    DrawingView* figure_;
    ReportView* table_;
    QPushButton* resume_;
    FileTask writing_{this};
};

} // namespace tiebreak

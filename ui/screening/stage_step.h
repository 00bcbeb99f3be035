#pragma once

#include "app/session/review_task.h"
#include "ui/screening/screening_step.h"

class QBoxLayout;
class QComboBox;

namespace tiebreak {

class TextLabel;

/// One of the two stages: its screeners, their progress and their conflicts. The second also has the PDFs.
class StageStep : public ScreeningStep {
    Q_OBJECT

public:
    StageStep(Session& session, Stage stage);

    QString name() const override { return describe(stage_); }
    StepStatus showState(const ScreeningStatePtr& state) override;
    void matchPdfsIn(const QStringList& paths);
    Task& task() { return changing_; }

Q_SIGNALS:
    void screeningRequested(const QString& screener, const tiebreak::ViewSpec& queue);
    void adjudicationRequested(const tiebreak::ViewSpec& conflicts);
    void teamRequested();

private:
    QLayout* makeSettings();
    QWidget* makeReports();
    void showConflicts(Count open, Count settled);
    void showScreeners(const StageProgress& progress);
    void screenAs(const std::string& screener);
    void askForScreeners();
    void store(const StageSetup& setup);

    Stage stage_;
    QComboBox* perRecord_;
    QBoxLayout* screeners_;
    std::vector<std::string> listed_;
    std::vector<std::pair<QPushButton*, TextLabel*>> lines_;
    TextLabel* agreement_;
    QPushButton* adjudicate_;
    ViewSpec toAdjudicate_;
    ReportView* counts_;
    /// These two are null at the first stage.
    ReportView* reports_ = nullptr;
    TextLabel* pdfs_ = nullptr;
    ReviewTask changing_;
};

} // namespace tiebreak

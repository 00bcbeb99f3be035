#pragma once

#include "app/session/review_task.h"
#include "ui/screening/screening_step.h"

namespace tiebreak {

class SearchesStep : public ScreeningStep {
    Q_OBJECT

public:
    explicit SearchesStep(Session& session);

    QString name() const override { return tr("Searches"); }
    StepStatus showState(const ScreeningStatePtr& state) override;
    /// Opens the dialog for adding searches. If `files` is empty, a file chooser opens too.
    void offerToAdd(const QStringList& files);
    Task& task() { return changing_; }

private:
    std::optional<Search> chosen() const;
    void rename();
    void offerToRemove();

    ScreeningStatePtr state_;
    ReportView* table_;
    ReviewTask changing_;
};

} // namespace tiebreak

#pragma once

#include "ui/audit/step.h"
#include "ui/common/actions.h"
#include "ui/common/tab_page.h"

class QComboBox;
class QStackedWidget;

namespace tiebreak {

class ReportStep;
class SharingStep;
class StepButton;

/// The Audit tab: the six steps of a validation study, and the progress of each.
class AuditPage : public TabPage {
    Q_OBJECT

public:
    AuditPage(Session& session, const Menus& menus, QWidget* parent = nullptr);

    /// Returns the tab's background tasks, each with its text for the status line.
    std::vector<std::pair<Task*, QString>> tasks();
    const SharingStep* sharing() const { return sharing_; }
    std::size_t step() const;
    void showStep(std::size_t step);
    void showEstimates();
    /// Shows the step whose button starts `mode`.
    void showStepOf(Mode mode);

Q_SIGNALS:
    /// Emitted when a step is chosen from the menu, so that the tab can be shown.
    void wanted();
    void succeeded(const QString& message);
    void modeRequested(tiebreak::Mode mode, const tiebreak::ViewSpec& view);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addStep(Step* step, QMenu* menu);
    void refresh();
    void showState(const StudyState& state);

    QComboBox* samples_;
    QWidget* sampleChooser_;
    QStackedWidget* pages_;
    std::vector<Step*> steps_;
    std::vector<StepButton*> buttons_;
    SharingStep* sharing_;
    ReportStep* report_ = nullptr;
    Task counting_;
};

} // namespace tiebreak

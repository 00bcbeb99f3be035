#pragma once

#include "app/session/views/screening_state.h"
#include "ui/common/tab_page.h"
#include "widgets/step_button.h"

class QPushButton;

namespace tiebreak {

class ReportView;

/// One page of the Screening tab.
class ScreeningStep : public TabPage {
    Q_OBJECT

public:
    explicit ScreeningStep(Session& session) : TabPage(session) {}

    virtual QString name() const = 0;
    /// Shows the state, and returns what it means for this step.
    virtual StepStatus showState(const ScreeningStatePtr& state) = 0;

Q_SIGNALS:
    void informed(const QString& message);

protected:
    /// Makes a table whose counts lead to their records.
    ReportView* makeTable(const QString& name, const QString& placeholder = {});
    void arrange(const QString& explanation, QLayout* buttons, QWidget* content);
};

} // namespace tiebreak

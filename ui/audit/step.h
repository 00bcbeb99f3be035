#pragma once

#include "app/analysis/audit/study_progress.h"
#include "ui/common/tab_page.h"
#include "widgets/step_button.h"

class QPushButton;

namespace tiebreak {

class Card;
class ReportView;

/// A study and its progress, as the Audit tab last computed them.
struct StudyState {
    /// Null while there is no sample.
    StudyPtr study;
    StudyProgress studyProgress;
};

/// One page of the Audit tab. It computes only while it is in view.
class Step : public TabPage {
    Q_OBJECT

public:
    explicit Step(Session& session) : TabPage(session) {}

    virtual QString name() const = 0;
    /// The page calls this only while study() is not null.
    virtual StepStatus status() const = 0;
    void setState(StudyState state);
    Task& task() { return task_; }

Q_SIGNALS:
    void succeeded(const QString& message);
    void modeRequested(tiebreak::Mode mode, const tiebreak::ViewSpec& view);

protected:
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    const StudyPtr& study() const { return state_.study; }
    const StudyProgress& studyProgress() const { return state_.studyProgress; }
    /// A path for a new file, beside the source and named after the sample.
    QString suggestPath(const QString& ending) const;

    Card* makeCard(ReportView* table, const QString& title, const QString& note = {}) const;
    /// Lays out the step: the explanation, then the buttons, then the content.
    void arrange(const QString& explanation, QLayout* buttons, QWidget* content);

private:
    StudyState state_;
    bool isStale_ = false;
    Task task_;
};

} // namespace tiebreak

#pragma once

#include "app/session/repeating_task.h"
#include "app/session/review_task.h"
#include "app/session/views/screening_state.h"
#include "ui/common/actions.h"
#include "ui/common/tab_page.h"

class QBoxLayout;
class QStackedWidget;

namespace tiebreak {

class ScreeningStep;
class SearchesStep;
class StageStep;
class StepButton;

/// The steps of a systematic review, from its searches to its figure. Any other source has only its duplicates here,
/// and its flow.
class ScreeningPage : public TabPage {
    Q_OBJECT

public:
    /// `selectedRows` gives the records that are selected in the table.
    ScreeningPage(Session& session, const Menus& menus, const std::function<Rows()>& selectedRows, QWidget* parent);

    std::vector<std::pair<Task*, QString>> tasks() const { return tasks_; }
    void showStage(Stage stage);
    /// Adds the files as searches, or matches them if they are PDFs or a folder.
    void takeDropped(const QStringList& paths);

Q_SIGNALS:
    void wanted();
    void informed(const QString& message);
    void screeningRequested(const QString& screener, const tiebreak::ViewSpec& queue);
    void adjudicationRequested(const tiebreak::ViewSpec& conflicts);
    void teamRequested(const QString& assignment);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addStep(ScreeningStep* step, const MenuSection& section, ActionSpec spec);
    void addStages(const MenuSection& section);
    void addSelectionActions(QMenu* menu, const std::function<Rows()>& selectedRows);
    void showStep(ScreeningStep* step);
    void deal();
    void refresh();
    void showState(const ScreeningStatePtr& state);

    /// The workspace owns the actions that must work while this page is hidden.
    QWidget* workspace_;
    QBoxLayout* strip_;
    QStackedWidget* pages_;
    std::vector<std::pair<ScreeningStep*, StepButton*>> steps_;
    SearchesStep* searches_ = nullptr;
    std::map<Stage, StageStep*> stages_;
    /// Until a step has been chosen, the first unfinished one is shown.
    bool isStepChosen_ = false;
    RepeatingTask counting_{[this] { refresh(); }};
    ReviewTask dealing_;
    std::vector<std::pair<Task*, QString>> tasks_;
};

bool isPdfPath(const QString& path);

} // namespace tiebreak

// The part of Workspace that makes each page and connects it to the rest of the window.

#include "app/screening/screeners.h"
#include "ui/audit/audit_page.h"
#include "ui/audit/sharing_step.h"
#include "ui/disagreement/disagreement_page.h"
#include "ui/evaluation/evaluation_page.h"
#include "ui/review/review_page.h"
#include "ui/screening/screening_page.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/merge_actions.h"
#include "ui/shell/notices.h"
#include "ui/shell/status_line.h"
#include "ui/shell/workspace.h"
#include "ui/team/team_actions.h"
#include "ui/team/team_notices.h"
#include "ui/team/team_page.h"
#include "widgets/segments.h"

#include <QAbstractButton>
#include <QStackedWidget>

namespace tiebreak {

void Workspace::addPage(Page page, QWidget* widget)
{
    widgets_[page] = widget;
    pages_->addWidget(widget);
}

void Workspace::addTabPage(Page page, TabPage* widget)
{
    addPage(page, widget);
    connect(widget, &TabPage::failed, notices_, &Notices::showFailure);
    connect(widget, &TabPage::recordsRequested, this, &Workspace::showRecords);
}

QAction* Workspace::addTabAction(Page page, const ActionSpec& spec)
{
    return tiebreak::addAction(menus_.tabs, this, spec, [this, page] { showPage(page); });
}

void Workspace::addOpenModePages()
{
    addScreeningPage();
    addTabAction(Page::Review, {"view.review", tr("&Review"), tr("Ctrl+1")});
    addDisagreementPage();
    addAuditPage();
    addEvaluationPage();
    addMerging();
}

void Workspace::addScreeningPage()
{
    const bool hasTab = isScreeningReview(*session_->review.snapshot()) && !session_->isPreview();
    tabs_->button(static_cast<std::size_t>(hasTab ? Page::Audit : Page::Screening))->hide();
    if (session_->isPreview())
        return;
    screeningPage_ = new ScreeningPage(*session_, menus_, [this] { return reviewPage_->selectedRows(); }, this);
    addTabPage(Page::Screening, screeningPage_);
    for (const auto& [task, activity] : screeningPage_->tasks())
        status_->watch(*task, activity);
    if (hasTab)
        addTabAction(Page::Screening, {"view.screening", tr("Screening"), tr("Ctrl+5")});
    connect(screeningPage_, &ScreeningPage::wanted, this, [this] { showPage(Page::Screening); });
    connect(screeningPage_, &ScreeningPage::teamRequested, this, [this](const QString& assignment) {
        team_->page()->choose(assignment);
        showPage(Page::Team);
    });
    connect(screeningPage_, &ScreeningPage::informed, notices_, &Notices::showInformation);
    connect(screeningPage_, &ScreeningPage::screeningRequested, this,
            [this](const QString& screener, const ViewSpec& queue) {
                takeName(screener);
                changeMode(Mode::Blind, queue);
            });
    connect(screeningPage_, &ScreeningPage::adjudicationRequested, this,
            [this](const ViewSpec& view) { askNameAndChangeMode(Mode::Adjudicating, view); });
}

void Workspace::addDisagreementPage()
{
    auto* page = new DisagreementPage(*session_);
    addTabPage(Page::Disagreement, page);
    for (Task* task : page->tasks())
        status_->watch(*task, tr("Comparing…"));
    addTabAction(Page::Disagreement, {"view.disagreement", tr("&Disagreement"), tr("Ctrl+2")});
}

void Workspace::addAuditPage()
{
    auditPage_ = new AuditPage(*session_, menus_);
    addTabPage(Page::Audit, auditPage_);
    for (const auto& [task, activity] : auditPage_->tasks())
        status_->watch(*task, activity);
    connect(auditPage_, &AuditPage::wanted, this, [this] { showPage(Page::Audit); });
    connect(auditPage_, &AuditPage::succeeded, status_, &StatusLine::announce);
    connect(auditPage_, &AuditPage::modeRequested, this, &Workspace::askNameAndChangeMode);
    const bool isWhole = !session_->isPreview();
    tabs_->button(static_cast<std::size_t>(Page::Audit))->setEnabled(isWhole);
    if (!session_->codebook().screening)
        addTabAction(Page::Audit, {"view.audit", tr("A&udit"), tr("Ctrl+3")})->setEnabled(isWhole);
}

void Workspace::addEvaluationPage()
{
    auto* page = new EvaluationPage(*session_);
    addTabPage(Page::Evaluation, page);
    for (Task* task : page->tasks())
        status_->watch(*task, tr("Evaluating…"));
    connect(page, &EvaluationPage::queueEntered, this, [this] { showPage(Page::Review); });
    connect(page, &EvaluationPage::reportRequested, this,
            [this, page] { fileActions_->saveReportOn(page->subject()); });
    connect(page, &EvaluationPage::auditRequested, this, [this] {
        auditPage_->showEstimates();
        showPage(Page::Audit);
    });
    QAction* action = addTabAction(Page::Evaluation, {"view.evaluation", tr("&Evaluate"), tr("Ctrl+4")});
    QAbstractButton* tab = tabs_->button(static_cast<std::size_t>(Page::Evaluation));
    tab->setEnabled(!session_->isPreview());
    // A merge can bring the first model's labels.
    const auto offer = [this, action, tab] {
        action->setVisible(!machinesOf(*session_->snapshot()).empty());
        action->setEnabled(action->isVisible() && tab->isEnabled());
        tab->setHidden(!action->isVisible());
    };
    connect(&session_->navigator, &Navigator::reviewChanged, this, offer);
    offer();
}

void Workspace::addMerging()
{
    auto* merging = new MergeActions(*session_, menus_, this);
    connect(merging, &MergeActions::succeeded, status_, &StatusLine::announce);
    connect(merging, &MergeActions::failed, notices_, &Notices::showFailure);
    connect(auditPage_->sharing(), &SharingStep::mergeRequested, merging, &MergeActions::browse);
    connect(auditPage_->sharing(), &SharingStep::undoRequested, merging, &MergeActions::offerToUndo);
    if (team_->page())
        connect(team_->page(), &TeamPage::mergeRequested, merging, &MergeActions::browse);
}

void Workspace::connectTeam()
{
    status_->addButton(team_->statusButton());
    connect(team_, &TeamActions::pageRequested, this, [this] { showPage(Page::Team); });
    connect(team_, &TeamActions::informed, notices_, &Notices::showInformation);
    connect(team_, &TeamActions::nameRequested, this,
            [this](const std::function<void()>& then) { askForName({}, then); });
    connect(team_, &TeamActions::modeRequested, this, &Workspace::changeMode);
    connect(this, &Workspace::curatorNamed, team_->notices(), &TeamNotices::refresh);
    TeamPage* page = team_->page();
    if (!page)
        return;
    addTabPage(Page::Team, page);
    status_->watch(page->counting(), tr("Counting…"));
    status_->watch(page->packing(), tr("Exporting…"));
    connect(page, &TeamPage::succeeded, status_, &StatusLine::announce);
    connect(page, &TeamPage::adjudicationRequested, this,
            [this](const ViewSpec& view) { askNameAndChangeMode(Mode::Adjudicating, view); });
}

} // namespace tiebreak

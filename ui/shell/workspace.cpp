#include "ui/shell/workspace.h"

#include "app/base/text.h"
#include "ui/audit/audit_page.h"
#include "ui/common/file_task.h"
#include "ui/common/name_dialog.h"
#include "ui/common/preferences.h"
#include "ui/dialogs/problems_dialog.h"
#include "ui/disagreement/disagreement_page.h"
#include "ui/evaluation/evaluation_page.h"
#include "ui/finding/facet_pane.h"
#include "ui/finding/find_bar.h"
#include "ui/review/review_page.h"
#include "ui/shell/codebook_watch.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/mode_bar.h"
#include "ui/shell/notices.h"
#include "ui/shell/save_prompts.h"
#include "ui/shell/status_line.h"
#include "ui/team/team_actions.h"
#include "ui/team/team_notices.h"
#include "ui/team/team_page.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/segments.h"

#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace tiebreak {

Workspace::Workspace(std::shared_ptr<Session> session, const Menus& menus)
    : session_(std::move(session)),
      menus_(menus),
      prompts_(new SavePrompts(*session_, this)),
      fileActions_(new FileActions(
          *session_, menus, [this] { return reviewPage_->selectedRows(); }, this)),
      curator_(new QToolButton),
      notices_(new Notices(*session_, this)),
      reviewPage_(new ReviewPage(*session_, menus)),
      findBar_(new FindBar(*session_, menus)),
      modeBar_(new ModeBar(*session_, menus, this)),
      tabs_(new Segments({tr("Review"), tr("Disagreement"), tr("Audit"), tr("Evaluate")})),
      pages_(new QStackedWidget),
      status_(new StatusLine(*session_)),
      team_(new TeamActions(*session_, menus, this))
{
    curator_->setAutoRaise(true);
    curator_->setToolTip(tr("Labels are stored under this name. Click to change it."));
    auto* mode = new QToolButton;
    mode->setDefaultAction(modeBar_->menu()->menuAction());
    mode->setPopupMode(QToolButton::InstantPopup);
    mode->setAutoRaise(true);
    pages_->addWidget(reviewPage_);
    // Several banners at once squeeze the page, rather than push the status line off a small screen.
    pages_->setMinimumHeight(16 * fontMetrics().height());
    setLayout(
        column({row({tabs_, Grow{findBar_}, reviewPage_->queueChooser(), reviewPage_->layoutButtons(), mode, curator_},
                    6, {6, 5, 6, 5}),
                modeBar_, notices_, new CodebookWatch(*session_, this), team_->notices(),
                Grow{holding(row({findBar_->facets(), Grow{pages_}}, 4))}, status_},
               0));
    if (session_->mode() == Mode::Open)
        addComparingPages();
    else
        tabs_->hide();
    addActions();
    connectPanes();
    connectTeam();
    showPage(Page::Review);
    showCurator();
}

Workspace::~Workspace()
{
    // The panes refer to the session, so they must be destroyed before it.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void Workspace::addComparingPages()
{
    auto* disagreement = new DisagreementPage(session_->navigator);
    auditPage_ = new AuditPage(*session_, menus_);
    pages_->addWidget(disagreement);
    pages_->addWidget(auditPage_);
    for (Task* task : disagreement->tasks())
        status_->watch(*task, tr("Comparing…"));
    for (const auto& [task, activity] : auditPage_->tasks())
        status_->watch(*task, activity);

    connect(disagreement, &DisagreementPage::failed, notices_, &Notices::showFailure);
    connect(disagreement, &DisagreementPage::recordsRequested, this, &Workspace::showRecords);
    connect(auditPage_, &AuditPage::wanted, this, [this] { showPage(Page::Audit); });
    connect(auditPage_, &AuditPage::succeeded, status_, &StatusLine::announce);
    connect(auditPage_, &AuditPage::failed, notices_, &Notices::showFailure);
    connect(auditPage_, &AuditPage::recordsRequested, this, &Workspace::showRecords);
    // Coders may take turns at one computer, so each says who they are.
    connect(auditPage_, &AuditPage::modeRequested, this, [this](Mode mode, const ViewSpec& view) {
        askForName(mode == Mode::Adjudicating ? tr("Who is adjudicating?") : tr("Who is coding?"),
                   [=, this] { changeMode(mode, view); });
    });

    tiebreak::addAction(menus_.tabs, this, {"view.review", tr("&Review"), tr("Ctrl+1")},
                        [this] { showPage(Page::Review); });
    tiebreak::addAction(menus_.tabs, this, {"view.disagreement", tr("&Disagreement"), tr("Ctrl+2")},
                        [this] { showPage(Page::Disagreement); });
    const bool isWhole = !session_->isPreview();
    tabs_->button(static_cast<std::size_t>(Page::Audit))->setEnabled(isWhole);
    tiebreak::addAction(menus_.tabs, this, {"view.audit", tr("A&udit"), tr("Ctrl+3")}, [this] {
        showPage(Page::Audit);
    })->setEnabled(isWhole);
    addEvaluationPage();
    QAction* merge = tiebreak::addAction(menus_.source, this, {"file.merge", tr("&Merge Labels…")}, [this] {
        showPage(Page::Audit);
        auditPage_->browseForLabels();
    });
    merge->setEnabled(session_->review.isWritable());
}

void Workspace::addEvaluationPage()
{
    auto* page = new EvaluationPage(session_->navigator);
    pages_->addWidget(page);
    for (Task* task : page->tasks())
        status_->watch(*task, tr("Evaluating…"));
    connect(page, &EvaluationPage::failed, notices_, &Notices::showFailure);
    connect(page, &EvaluationPage::recordsRequested, this, &Workspace::showRecords);
    connect(page, &EvaluationPage::queueEntered, this, [this] { showPage(Page::Review); });
    connect(page, &EvaluationPage::reportRequested, this,
            [this, page] { fileActions_->saveReportOn(page->subject()); });
    connect(page, &EvaluationPage::auditRequested, this, [this] {
        auditPage_->showEstimates();
        showPage(Page::Audit);
    });
    QAction* action = tiebreak::addAction(menus_.tabs, this, {"view.evaluation", tr("&Evaluate"), tr("Ctrl+4")},
                                          [this] { showPage(Page::Evaluation); });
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

void Workspace::connectPanes()
{
    connect(findChild<CodebookWatch*>(), &CodebookWatch::due, this, [this] {
        if (session_->review.state().notes->needsReopening)
            Q_EMIT openRequested(session_->source(), {},
                                 session_->team.link()
                                     ? tr("The records are now read by the team’s codebook.")
                                     : tr("The backup is restored, with the codebook that it needs."));
        else
            Q_EMIT codebookAmended();
    });
    status_->watch(fileActions_->writing(), tr("Exporting…"));
    status_->watch(fileActions_->adding(), tr("Adding…"));
    status_->watch(prompts_->copying(), tr("Copying…"));
    status_->watch(findBar_->facets()->task(), tr("Counting…"));

    connect(curator_, &QToolButton::clicked, this, [this] { askForName({}, [] {}); });
    connect(&session_->labeler, &Labeler::nameNeeded, this,
            [this](const std::function<void()>& retry) { askForName({}, retry); });
    connect(&session_->labeler, &Labeler::aboutToReplay, this, [this] { showPage(Page::Review); });
    connect(tabs_, &Segments::clicked, this, [this](std::size_t page) { showPage(static_cast<Page>(page)); });
    connect(modeBar_, &ModeBar::modeRequested, this, &Workspace::changeMode);
    connect(findBar_, &FindBar::left, this, [this] {
        if (const Page page = spot().first; page == Page::Audit || page == Page::Team)
            showPage(Page::Review);
        setFocus();
    });
    connect(prompts_, &SavePrompts::movedTo, this, &Workspace::movedTo);
    connect(fileActions_, &FileActions::succeeded, status_, &StatusLine::announce);
    connect(fileActions_, &FileActions::failed, notices_, &Notices::showFailure);
    connect(fileActions_, &FileActions::openRequested, this, &Workspace::openRequested);
    connect(&session_->abstracts, &AbstractFetcher::succeeded, status_, &StatusLine::announce);
    connect(prompts_, &SavePrompts::failed, notices_, &Notices::showFailure);
    connect(status_, &StatusLine::problemsRequested, this, [this] { showProblems(*session_, this); });
    connect(notices_, &Notices::problemsRequested, this, [this] { showProblems(*session_, this); });
    connect(notices_, &Notices::copyRequested, prompts_, &SavePrompts::workOnCopy);

    placeTimer_.setSingleShot(true);
    placeTimer_.setInterval(500);
    connect(&placeTimer_, &QTimer::timeout, this, &Workspace::rememberPlace);
    connect(&session_->navigator, &Navigator::currentChanged, &placeTimer_, qOverload<>(&QTimer::start));
}

void Workspace::connectTeam()
{
    status_->addButton(team_->statusButton());
    connect(team_, &TeamActions::pageRequested, this, [this] { showPage(Page::Team); });
    connect(team_, &TeamActions::informed, notices_, &Notices::showInformation);
    connect(team_, &TeamActions::nameRequested, this,
            [this](const std::function<void()>& then) { askForName({}, then); });
    connect(team_, &TeamActions::recordsRequested, this, &Workspace::showRecords);
    connect(team_, &TeamActions::modeRequested, this, &Workspace::changeMode);
    connect(this, &Workspace::curatorNamed, team_->notices(), &TeamNotices::refresh);
    TeamPage* page = team_->page();
    if (!page)
        return;
    pages_->addWidget(page);
    status_->watch(page->counting(), tr("Counting…"));
    status_->watch(page->packing(), tr("Exporting…"));
    connect(page, &TeamPage::succeeded, status_, &StatusLine::announce);
    connect(page, &TeamPage::failed, notices_, &Notices::showFailure);
    connect(page, &TeamPage::adjudicationRequested, this, [this](const ViewSpec& view) {
        askForName(tr("Who is adjudicating?"), [=, this] { changeMode(Mode::Adjudicating, view); });
    });
}

Workspace::Spot Workspace::spot() const
{
    return {static_cast<Page>(pages_->currentIndex()), auditPage_ ? auditPage_->step() : 0};
}

void Workspace::showSpot(Spot spot)
{
    if (auditPage_)
        auditPage_->showStep(spot.second);
    showPage(spot.first);
}

void Workspace::addActions()
{
    tiebreak::addAction(menus_.edit, this, {"edit.curator", tr("Curator’s &Name…")}, [this] { askForName({}, [] {}); });
    tiebreak::addAction(menus_.viewOfTable, this, {"view.refresh", tr("Re&fresh"), Qt::Key_F5}, [this] {
        session_->writeBack.refresh();
        session_->navigator.refresh();
    });
}

void Workspace::showPage(Page page)
{
    const bool isReview = page == Page::Review;
    // Clicking a figure narrowed the query to its records. Restore the earlier query, so that the figure looks as it
    // did.
    if (!isReview && lastClick_ && session_->navigator.spec().query == lastClick_->second)
        session_->navigator.search(std::exchange(lastClick_, std::nullopt)->first);
    tabs_->setCurrent(page == Page::Team ? std::nullopt : std::optional(static_cast<std::size_t>(page)));
    pages_->setCurrentIndex(static_cast<int>(page));
    reviewPage_->queueChooser()->setVisible(isReview && session_->mode() != Mode::Adjudicating);
    reviewPage_->layoutButtons()->setVisible(isReview);
    menus_.label->menuAction()->setEnabled(isReview);
    setFocusProxy(pages_->currentWidget());
    setFocus();
}

void Workspace::showRecords(const QString& query)
{
    lastClick_ = {session_->navigator.spec().query, query};
    session_->navigator.search(query);
    showPage(Page::Review);
}

void Workspace::showAudit(Mode mode)
{
    auditPage_->showStepOf(mode);
    showPage(Page::Audit);
}

void Workspace::changeMode(Mode mode, const ViewSpec& view)
{
    if (FileTask::isAnyRunning(*this)) {
        notices_->showFailure(FileTask::busyMessage());
        return;
    }
    rememberPlace();
    session_->flush();
    session_->review.change([](Review&) {},
                            [=, self = QPointer(this)](bool) {
                                if (self)
                                    Q_EMIT self->modeChosen(mode, view);
                            });
}

void Workspace::askForName(const QString& heading, const std::function<void()>& then)
{
    const NameRequest request{
        heading.isEmpty() ? tr("Who is labeling?") : heading,
        tr("Each label carries its curator’s name, into the records and into exports. Initials "
           "or a code such as coder1 will do."),
        session_->labeler.curator(), [this](const QString& name) {
            return checkCuratorName(session_->review.unblinded().snapshot->codebook(), name).text();
        }};
    askName(request, this, [this, then](const QString& name) {
        session_->labeler.setCurator(name);
        preferences::setCurator(session_->labeler.curator());
        showCurator();
        Q_EMIT curatorNamed();
        then();
    });
}

void Workspace::showCurator()
{
    const QString& name = session_->labeler.curator();
    curator_->setText(name.isEmpty() ? tr("Set your name") : tr("Curator: %1").arg(withoutMnemonics(name)));
}

void Workspace::resume()
{
    const preferences::Place place =
        session_->isPreview() ? preferences::Place() : preferences::placeIn(session_->source(), session_->mode());
    session_->navigator.restore(place.view, place.recordId.toStdString());
}

void Workspace::rememberPlace()
{
    const Navigator& navigator = session_->navigator;
    const std::optional<Row> row = navigator.current();
    // A preview that was only looked at must not replace where the curator left off.
    if (navigator.view() && (!session_->isPreview() || row != 0U || navigator.spec() != ViewSpec()))
        preferences::setPlaceIn(session_->source(), session_->mode(),
                                {navigator.spec(), row ? toQString(session_->snapshot()->index->id(*row)) : QString()});
}

void Workspace::finish(const std::function<void()>& then, bool willReopen)
{
    rememberPlace();
    prompts_->settle(FileTask::isAnyRunning(*this), then, willReopen);
}

} // namespace tiebreak

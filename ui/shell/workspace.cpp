#include "ui/shell/workspace.h"

#include "app/base/text.h"
#include "app/labels/rulings.h"
#include "app/screening/screeners.h"
#include "ui/audit/audit_page.h"
#include "ui/common/file_task.h"
#include "ui/common/name_dialog.h"
#include "ui/common/preferences.h"
#include "ui/dialogs/problems_dialog.h"
#include "ui/finding/facet_pane.h"
#include "ui/finding/find_bar.h"
#include "ui/review/full_text_bar.h"
#include "ui/review/review_page.h"
#include "ui/screening/screening_page.h"
#include "ui/shell/codebook_watch.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/mode_bar.h"
#include "ui/shell/notices.h"
#include "ui/shell/save_prompts.h"
#include "ui/shell/status_line.h"
#include "ui/team/team_actions.h"
#include "ui/team/team_notices.h"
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
      tabs_(new Segments({tr("Screening"), tr("Review"), tr("Disagreement"), tr("Audit"), tr("Evaluate")})),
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
    addPage(Page::Review, reviewPage_);
    // Several banners at once squeeze the page, rather than push the status line off a small screen.
    pages_->setMinimumHeight(16 * fontMetrics().height());
    setLayout(
        column({row({tabs_, Grow{findBar_}, reviewPage_->queueChooser(), reviewPage_->layoutButtons(), mode, curator_},
                    6, {6, 5, 6, 5}),
                modeBar_, notices_, new CodebookWatch(*session_, this), team_->notices(),
                Grow{holding(row({findBar_->facets(), Grow{pages_}}, 4))}, status_},
               0));
    if (session_->mode() == Mode::Open)
        addOpenModePages();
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

void Workspace::showScreening(std::optional<Stage> stage)
{
    if (!screeningPage_ || !isScreeningReview(*session_->review.snapshot()))
        return;
    if (stage)
        screeningPage_->showStage(*stage);
    showPage(Page::Screening);
}

bool Workspace::takeDropped(const QStringList& paths)
{
    FullTextBar* fullText = reviewPage_->fullText();
    if (fullText && fullText->isVisible() && paths.size() == 1 && !QFileInfo(paths.front()).isDir()) {
        fullText->attach(paths.front());
    } else if (screeningPage_ && isScreeningReview(*session_->review.snapshot())) {
        screeningPage_->takeDropped(paths);
        showPage(Page::Screening);
    } else if (fullText) {
        notices_->showFailure(tr(
            "Drop one PDF on a record at the full-text stage. Searches and folders of PDFs go on the Screening tab."));
    }
    return fullText != nullptr;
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
    status_->watch(session_->review.comparing(), tr("Finding duplicates…"));
    if (reviewPage_->fullText())
        connect(reviewPage_->fullText(), &FullTextBar::failed, notices_, &Notices::showFailure);
    status_->watch(prompts_->copying(), tr("Copying…"));
    status_->watch(findBar_->facets()->task(), tr("Counting…"));

    connect(curator_, &QToolButton::clicked, this, [this] { askForName({}, [] {}); });
    connect(&session_->labeler, &Labeler::nameNeeded, this,
            [this](const std::function<void()>& retry) { askForName({}, retry); });
    connect(&session_->labeler, &Labeler::aboutToReplay, this, [this] { showPage(Page::Review); });
    connect(tabs_, &Segments::clicked, this, [this](std::size_t page) { showPage(static_cast<Page>(page)); });
    connect(modeBar_, &ModeBar::modeRequested, this, &Workspace::changeMode);
    connect(findBar_, &FindBar::left, this, [this] {
        if (page_ == Page::Audit || page_ == Page::Team || page_ == Page::Screening)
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

Workspace::Spot Workspace::spot() const
{
    return {page_, auditPage_ ? auditPage_->step() : 0};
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
    page_ = page;
    pages_->setCurrentWidget(widgets_.at(page));
    reviewPage_->queueChooser()->setVisible(isReview && session_->mode() != Mode::Adjudicating);
    reviewPage_->layoutButtons()->setVisible(isReview);
    menus_.label->menuAction()->setEnabled(isReview);
    status_->setShowsProgress(isReview);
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
    session_->review.afterQueuedWork([=, self = QPointer(this)] {
        if (self)
            Q_EMIT self->modeChosen(mode, view);
    });
}

/// Coders may take turns at one computer, so each says who they are.
void Workspace::askNameAndChangeMode(Mode mode, const ViewSpec& view)
{
    const auto enter = [=, this] { changeMode(mode, view); };
    if (mode == Mode::Adjudicating)
        askForName(tr("Who is adjudicating?"), enter,
                   likelyAdjudicator(*session_->review.unblinded().snapshot, session_->labeler.curator()));
    else
        askForName(tr("Who is coding?"), enter);
}

void Workspace::askForName(const QString& heading, const std::function<void()>& then,
                           const std::optional<QString>& suggestion)
{
    const NameRequest request{
        heading.isEmpty() ? tr("Who is labeling?") : heading,
        tr("Each label carries its curator’s name, into the records and into exports. Initials "
           "or a code such as coder1 will do."),
        suggestion.value_or(session_->labeler.curator()), [this](const QString& name) {
            return checkCuratorName(session_->review.unblinded().snapshot->codebook(), name).text();
        }};
    askName(request, this, [this, then](const QString& name) {
        takeName(name);
        then();
    });
}

void Workspace::takeName(const QString& name)
{
    session_->labeler.setCurator(name);
    preferences::setCurator(session_->labeler.curator());
    showCurator();
    Q_EMIT curatorNamed();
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

#include "ui/shell/main_window.h"

#include "app/analysis/team/work_lists.h"
#include "app/base/cache_folder.h"
#include "app/review/store/places.h"
#include "app/screening/screeners.h"
#include "app/session/working_copies.h"
#include "ui/codebook/codebook_dialog.h"
#include "ui/common/file_chooser.h"
#include "ui/common/preferences.h"
#include "ui/common/question_box.h"
#include "ui/dialogs/command_search.h"
#include "ui/dialogs/help_dialogs.h"
#include "ui/dialogs/keys_dialog.h"
#include "ui/screening/start_dialog.h"
#include "ui/shell/display_menus.h"
#include "ui/shell/key_router.h"
#include "ui/shell/notices.h"
#include "ui/shell/status_line.h"
#include "ui/shell/welcome_page.h"
#include "ui/shell/workspace.h"
#include "ui/team/team_actions.h"
#include "widgets/plain_text.h"
#include "widgets/tab_order.h"

#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace tiebreak {

MainWindow::MainWindow(QString curator)
    : curator_(std::move(curator)),
      keys_(new KeyRouter(this)),
      pages_(new QStackedWidget),
      welcome_(new WelcomePage(opener_.task()))
{
    settingsDamage_ = preferences::damage();
    pages_->addWidget(welcome_);
    setCentralWidget(pages_);
    setAcceptDrops(true);
    addMenus();
    connect(&opener_, &Opener::previewed, this, &MainWindow::showReview);
    connect(&opener_, &Opener::guessed, this, &MainWindow::confirmGuess);
    connect(&opener_, &Opener::opened, this, &MainWindow::showReview);
    connect(&opener_.task(), &Task::canceled, this, &MainWindow::showWelcome);
    connect(&opener_, &Opener::failed, this, [this](const QString& message) {
        showWelcome();
        welcome_->showError(message);
    });
    connect(welcome_, &WelcomePage::browseRequested, this, &MainWindow::browse);
    connect(welcome_, &WelcomePage::sourceChosen, this, [this](const QString& source) { open(source); });
    connect(welcome_, &WelcomePage::screeningChosen, this, [this] { startScreening({}); });
    connect(welcome_, &WelcomePage::samplesChosen, this, [this] { openPrepared(prepareRealSamples); });
    connect(welcome_, &WelcomePage::demoChosen, this, [this] { openPrepared(prepareDemo); });
    showWelcome();

    if (!restoreGeometry(preferences::windowGeometry())) {
        resize(screen()->availableSize());
        setWindowState(Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow()
{
    delete pages_;
}

void MainWindow::addMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    menus_.edit = menuBar()->addMenu(tr("&Edit"));
    menus_.label = menuBar()->addMenu(tr("&Label"));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    tiebreak::addAction(file, this, {"file.open", tr("&Open File…"), QKeySequence::Open}, [this] { browse(false); });
    tiebreak::addAction(file, this, {"file.open_folder", tr("Open &Folder…"), tr("Ctrl+Shift+O")},
                        [this] { browse(true); });
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& source : preferences::recentSources())
            recent->addAction(withoutMnemonics(pathToShow(source)), this, [this, source] { open(source); });
        recent->setEnabled(!recent->isEmpty());
    });
    file->addSeparator();
    menus_.source = MenuSection::appendedTo(file);
    closeAction_ =
        tiebreak::addAction(file, this, {"file.close", tr("&Close"), tr("Ctrl+W")}, [this] { closeSource([] {}); });
    tiebreak::addAction(file, this, {"file.cache", tr("Clear the Cac&he…")}, [this] { offerToClearCache(); });
    tiebreak::addAction(file, this, {"file.quit", tr("&Quit"), tr("Ctrl+Q")}, [this] { close(); });

    for (MenuSection* section : {&menus_.tabs, &menus_.modes, &menus_.viewOfTable, &menus_.viewOfRecord})
        *section = MenuSection::appendedTo(view);
    menus_.display = {view};
    addDisplayMenus(view, this, [this] { restart(); });
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    tiebreak::addAction(help, this, {"help.keys", tr("&Keys"), Qt::Key_Question},
                        [this] { showKeys(*menuBar(), this); });
    tiebreak::addAction(help, this, {"help.change_keys", tr("&Change Keys…")},
                        [this] { changeKeys(*menuBar(), this); });
    tiebreak::addAction(help, this, {"help.commands", tr("&Find a Command…"), tr("Ctrl+K")},
                        [this] { searchCommands(*menuBar(), this); });
    tiebreak::addAction(help, this, {"help.search", tr("&Searching"), Qt::Key_F1}, [this] { showSearchHelp(this); });
    tiebreak::addAction(help, this, {"help.about", tr("&About Tiebreak")}, [this] { showAbout(this); });
}

void MainWindow::restart()
{
    closeSource([this, source = workspace_ ? workspace_->session().source() : QString()] {
        nextStart_ = {source, {}, curator_};
        close();
    });
}

void MainWindow::offerToClearCache()
{
    const auto clear = [this] { clearing_.start([](const Progress&) { clearCache(); }, [] {}, [](const Error&) {}); };
    ask(this, tr("Clear the cache?"),
        tr("It takes up %1, and makes large sources reopen quickly. It holds no labels.")
            .arg(locale().formattedDataSize(static_cast<qint64>(cacheSize()))),
        {{tr("C&lear"), clear}, {tr("Cancel"), [] {}}});
}

void MainWindow::browse(bool forFolder)
{
    const QString folder = QFileInfo(preferences::recentSources().value(0)).path();
    (forFolder ? chooseFolder
               : chooseExistingFile)(this, forFolder ? tr("Open a Folder of Records") : tr("Open a File of Records"),
                                     folder, [this](const QString& path) { open(path); });
}

void MainWindow::open(const QString& source, const CodebookRequest& codebook, const QString& notice)
{
    openPrepared([source](const Progress&) { return source; }, codebook, notice,
                 workspace_ && workspace_->session().source() == source);
}

void MainWindow::openPrepared(const Opener::Prepare& prepare, const CodebookRequest& codebook, const QString& notice,
                              bool isReopening)
{
    const auto start = [=, this] {
        notice_ = notice;
        opener_.open(prepare, codebook);
    };
    closeSource(start, isReopening);
}

void MainWindow::startScreening(const QStringList& files)
{
    auto* dialog = new StartDialog(files, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        openPrepared([plan = dialog->plan()](const Progress& progress) { return startReview(plan, progress); });
    });
    dialog->open();
}

void MainWindow::confirmGuess(const QString& source, const Guess& guess)
{
    auto* dialog = new CodebookDialog(source, guess, this);
    connect(dialog, &QDialog::accepted, this,
            [=, this] { open(source, {.text = dialog->codebook(), .reading = dialog->reading()}, notice_); });
    dialog->open();
}

void MainWindow::showReview(ReviewPtr review)
{
    if (Workspace* preview = std::exchange(workspace_, nullptr)) {
        preview->rememberPlace();
        delete preview;
    }
    preferences::addRecentSource(review->source());
    const QString name = QFileInfo(pathToShow(review->source())).fileName().replace("[*]", "[*][*]");
    setWindowTitle(isWorkingCopy(review->source()) ? tr("%1 (working copy)").arg(name) : name);
    const auto session = std::make_shared<Session>(std::move(review));
    const QString& packFor = session->codebook().packFor;
    const QString curator = !curator_.isEmpty() ? curator_ : packFor.isEmpty() ? preferences::curator() : packFor;
    const QString objection = curator.isEmpty() ? QString() : checkCuratorName(session->codebook(), curator).text();
    if (!curator.isEmpty() && objection.isEmpty())
        session->labeler.setCurator(curator);
    if (const std::optional<Assignment> assignment = takeNewAssignment(*session)) {
        const Mode mode = assignment->isBlind ? Mode::Blind : Mode::Open;
        preferences::setModeIn(session->source(), mode);
        preferences::setPlaceIn(session->source(), mode,
                                {queueOf(*session->snapshot(), *assignment, session->labeler.curator().toStdString())});
    }
    session->labeler.setMode(preferences::modeIn(session->source()));
    connect(&session->labeler, &Labeler::busyChanged, keys_, &KeyRouter::setHolding);

    showWorkspace(session);
    workspace_->resume();
    workspace_->showScreening({});
    if (!objection.isEmpty())
        workspace_->notices().showFailure(objection);
    if (!(notice_ + settingsDamage_).isEmpty() && !session->isPreview())
        workspace_->notices().showInformation((notice_ + ' ' + std::exchange(settingsDamage_, {})).trimmed());
}

void MainWindow::changeMode(Mode mode, const ViewSpec& view)
{
    if (!workspace_)
        return;
    const std::shared_ptr<Session> session = workspace_->sharedSession();
    const Mode before = session->mode();
    const bool wasInSample = sampleIn(*session->snapshot(), session->navigator.spec()) != nullptr;
    const bool wasInAssignment = assignmentIn(*session->snapshot(), session->navigator.spec()) != nullptr;
    const std::optional<Stage> stageBefore = stageIn(*session->snapshot(), session->navigator.spec());
    const bool isToWorkList = isWorkList(*session->review.unblinded().snapshot, view);
    preferences::Place place{mode == Mode::Blind ? withinShare(*session->review.unblinded().snapshot, view,
                                                               session->labeler.curator().toStdString())
                                                 : view};
    // Outside a study the record on screen stays, or the next key would label one that the curator has not read.
    const bool keepsRecord = mode != Mode::Adjudicating && before != Mode::Adjudicating && !wasInSample &&
                             !sampleIn(*session->snapshot(), view) && !isToWorkList && !stageBefore;
    if (mode == Mode::Open && !isToWorkList)
        place = preferences::placeIn(session->source(), mode);
    if (keepsRecord) {
        const preferences::Place shown = preferences::placeIn(session->source(), before);
        place = {place.view.query == shown.view.query && !session->navigator.hunt() ? place.view : shown.view,
                 shown.recordId};
    }
    delete std::exchange(workspace_, nullptr);
    session->labeler.setMode(mode);
    preferences::setModeIn(session->source(), mode);
    showWorkspace(session);
    preferences::setPlaceIn(session->source(), mode, place);
    workspace_->resume();
    if (mode == Mode::Open && stageBefore)
        workspace_->showScreening(stageBefore);
    else if (mode == Mode::Open && wasInAssignment && !isToWorkList && (wasInSample || before == Mode::Adjudicating))
        workspace_->showPage(Workspace::Page::Team);
    else if (mode == Mode::Open && wasInSample && !isToWorkList)
        workspace_->showAudit(before);
}

void MainWindow::followAmendments()
{
    // The source may be closed before the new codebook is ready.
    const auto held = std::make_shared<std::pair<std::shared_ptr<Session>, Workspace::Spot>>();
    workspace_->session().labeler.followAmendments(
        [this, held, session = &workspace_->session()] {
            if (!workspace_ || &workspace_->session() != session)
                return;
            *held = {workspace_->sharedSession(), workspace_->spot()};
            workspace_->rememberPlace();
            delete std::exchange(workspace_, nullptr);
        },
        [this, held](const QString& news) {
            if (!held->first)
                return;
            showWorkspace(std::move(held->first));
            workspace_->resume();
            workspace_->showSpot(held->second);
            if (!news.isEmpty())
                workspace_->notices().showInformation(news);
        });
}

void MainWindow::showWorkspace(std::shared_ptr<Session> session)
{
    workspace_ = new Workspace(std::move(session), menus_);
    connect(workspace_, &Workspace::modeChosen, this, &MainWindow::changeMode, Qt::QueuedConnection);
    connect(workspace_, &Workspace::codebookAmended, this, &MainWindow::followAmendments);
    connect(workspace_, &Workspace::openRequested, this, &MainWindow::open);
    connect(workspace_, &Workspace::curatorNamed, this, [this] { curator_.clear(); });
    connect(workspace_, &Workspace::movedTo, this, [this](const QString& source) {
        showWelcome();
        open(source, {},
             tr("You and your labels are now in a copy, %1. Open that one from now on; the original is unchanged.")
                 .arg(source));
    });
    workspace_->status().watch(opener_.task(), tr("Loading the rest…"));
    pages_->setCurrentIndex(pages_->addWidget(workspace_));
    workspace_->setFocus();
    for (QAction* action : {menus_.edit->menuAction(), menus_.label->menuAction(), closeAction_})
        action->setEnabled(true);
}

void MainWindow::closeSource(const std::function<void()>& then, bool willReopen)
{
    if (!workspace_) {
        then();
        return;
    }
    const auto closeWorkspace = [this, then] {
        // Wait until the workspace is destroyed, because that releases the source's lock, which `then` may need.
        connect(workspace_, &QObject::destroyed, this, then, Qt::QueuedConnection);
        opener_.task().cancel();
        showWelcome();
    };
    workspace_->finish(closeWorkspace, willReopen);
}

void MainWindow::showWelcome()
{
    if (Workspace* closing = std::exchange(workspace_, nullptr)) {
        pages_->removeWidget(closing);
        closing->deleteLater();
    }
    setWindowTitle({});
    welcome_->refresh();
    welcome_->setFocus();
    for (QAction* action : {menus_.edit->menuAction(), menus_.label->menuAction(), closeAction_})
        action->setEnabled(false);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocusInLayoutOrder(*this, next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    preferences::setWindowGeometry(saveGeometry());
    event->setAccepted(!workspace_);
    if (workspace_)
        closeSource([this] { close(); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedPaths(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QStringList paths = droppedPaths(*event->mimeData());
    if (paths.isEmpty() || (workspace_ && workspace_->takeDropped(paths)))
        return;
    if (paths.size() == 1)
        open(paths.front());
    else
        startScreening(paths);
}

} // namespace tiebreak

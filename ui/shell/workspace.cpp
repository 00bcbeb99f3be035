#include "ui/shell/workspace.h"

#include "app/base/text.h"
#include "ui/dialogs/name_dialog.h"
#include "ui/dialogs/problems_dialog.h"
#include "ui/disagreement/disagreement_page.h"
#include "ui/finding/facet_pane.h"
#include "ui/finding/find_bar.h"
#include "ui/review/review_page.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/notices.h"
#include "ui/shell/preferences.h"
#include "ui/shell/save_prompts.h"
#include "ui/shell/status_line.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/segments.h"

#include <QStackedWidget>
#include <QToolButton>

namespace tiebreak {

Workspace::Workspace(ReviewPtr review, const Menus& menus, const QString& curator)
    : session_(std::move(review)),
      menus_(menus),
      prompts_(new SavePrompts(session_, this)),
      fileActions_(new FileActions(
          session_, menus, [this] { return reviewPage_->selectedRows(); }, this)),
      curator_(new QToolButton),
      notices_(new Notices(session_)),
      reviewPage_(new ReviewPage(session_, menus)),
      findBar_(new FindBar(session_, menus)),
      disagreementPage_(new DisagreementPage(session_.navigator)),
      tabs_(new Segments({tr("Review"), tr("Disagreement")})),
      pages_(new QStackedWidget),
      status_(new StatusLine(session_))
{
    curator_->setAutoRaise(true);
    curator_->setToolTip(tr("Labels are stored under this name. Click to change it."));
    pages_->addWidget(reviewPage_);
    pages_->addWidget(disagreementPage_);
    setLayout(column({row({tabs_, Grow{findBar_}, reviewPage_->queueChooser(), curator_}, 6, {6, 5, 6, 5}), notices_,
                      Grow{holding(row({findBar_->facets(), Grow{pages_}}, 4))}, status_},
                     0));
    addActions();
    connectPanes();
    showPage(Page::Review);

    if (const QString objection = checkCuratorName(session_.codebook(), curator); objection.isEmpty())
        session_.labeler.setCurator(curator);
    else if (!curator.isEmpty())
        notices_->showFailure(objection);
    showCurator();
    const preferences::Place place =
        session_.isPreview() ? preferences::Place() : preferences::placeIn(session_.source());
    session_.navigator.restore(place.view, place.recordId.toStdString());
}

Workspace::~Workspace()
{
    // The panes refer to the session, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void Workspace::connectPanes()
{
    status_->watch(fileActions_->task(), tr("Exporting…"));
    status_->watch(prompts_->copying(), tr("Copying…"));
    status_->watch(findBar_->facets()->task(), tr("Counting…"));
    for (Task* task : disagreementPage_->tasks())
        status_->watch(*task, tr("Comparing…"));

    connect(curator_, &QToolButton::clicked, this, [this] { askForName([] {}); });
    connect(&session_.labeler, &Labeler::nameNeeded, this, &Workspace::askForName);
    connect(&session_.labeler, &Labeler::aboutToReplay, this, [this] { showPage(Page::Review); });
    connect(tabs_, &Segments::clicked, this, [this](std::size_t page) { showPage(static_cast<Page>(page)); });
    connect(disagreementPage_, &DisagreementPage::failed, notices_, &Notices::showFailure);
    connect(disagreementPage_, &DisagreementPage::recordsRequested, this, &Workspace::showRecords);
    connect(findBar_, &FindBar::left, this, [this] { setFocus(); });
    connect(prompts_, &SavePrompts::movedTo, this, &Workspace::movedTo);
    connect(fileActions_, &FileActions::succeeded, notices_, &Notices::showSuccess);
    connect(fileActions_, &FileActions::failed, notices_, &Notices::showFailure);
    connect(fileActions_, &FileActions::openRequested, this, &Workspace::openRequested);
    connect(prompts_, &SavePrompts::failed, notices_, &Notices::showFailure);
    connect(status_, &StatusLine::problemsRequested, this, [this] { showProblems(session_, this); });
    connect(notices_, &Notices::problemsRequested, this, [this] { showProblems(session_, this); });
    connect(notices_, &Notices::copyRequested, prompts_, &SavePrompts::workOnCopy);

    placeTimer_.setSingleShot(true);
    placeTimer_.setInterval(500);
    connect(&placeTimer_, &QTimer::timeout, this, &Workspace::rememberPlace);
    connect(&session_.navigator, &Navigator::currentChanged, &placeTimer_, qOverload<>(&QTimer::start));
}

void Workspace::addActions()
{
    tiebreak::addAction(menus_.edit, this, {"edit.curator", tr("Curator’s &Name…")}, [this] { askForName([] {}); });
    tiebreak::addAction(menus_.view, this, {"view.review", tr("&Review"), tr("Ctrl+1")},
                        [this] { showPage(Page::Review); });
    tiebreak::addAction(menus_.view, this, {"view.disagreement", tr("&Disagreement"), tr("Ctrl+2")},
                        [this] { showPage(Page::Disagreement); });
    tiebreak::addAction(menus_.view, this, {"view.refresh", tr("Re&fresh"), Qt::Key_F5}, [this] {
        session_.writer.refresh();
        session_.navigator.refresh();
    });
}

void Workspace::showPage(Page page)
{
    const bool isReview = page == Page::Review;
    // Coming back from the records behind a figure returns to the figure, not to a comparison of those records alone.
    if (!isReview && lastClick_ && session_.navigator.spec().query == lastClick_->second)
        session_.navigator.search(std::exchange(lastClick_, std::nullopt)->first);
    tabs_->setCurrent(static_cast<std::size_t>(page));
    pages_->setCurrentIndex(static_cast<int>(page));
    reviewPage_->queueChooser()->setVisible(isReview);
    menus_.label->menuAction()->setEnabled(isReview);
    setFocusProxy(pages_->currentWidget());
    setFocus();
}

void Workspace::showRecords(const QString& query)
{
    lastClick_ = {session_.navigator.spec().query, query};
    session_.navigator.search(query);
    showPage(Page::Review);
}

void Workspace::askForName(const std::function<void()>& then)
{
    const NameRequest request{tr("Who is labeling?"),
                              tr("Each label carries its curator’s name, into the records and into exports. Initials "
                                 "or a code such as coder1 will do."),
                              session_.labeler.curator(),
                              [this](const QString& name) { return checkCuratorName(session_.codebook(), name); }};
    askName(request, this, [this, then](const QString& name) {
        session_.labeler.setCurator(name);
        preferences::setCurator(session_.labeler.curator());
        showCurator();
        Q_EMIT curatorNamed();
        then();
    });
}

void Workspace::showCurator()
{
    const QString& name = session_.labeler.curator();
    curator_->setText(name.isEmpty() ? tr("Set your name") : tr("Curator: %1").arg(withoutMnemonics(name)));
}

void Workspace::rememberPlace()
{
    const Navigator& navigator = session_.navigator;
    const std::optional<Row> row = navigator.current();
    // A preview that was only looked at must not replace where the curator left off.
    if (navigator.view() && (!session_.isPreview() || row != 0U || navigator.spec() != ViewSpec()))
        preferences::setPlaceIn(session_.source(),
                                {navigator.spec(), row ? toQString(session_.snapshot()->index->id(*row)) : QString()});
}

void Workspace::finish(const std::function<void()>& then)
{
    rememberPlace();
    prompts_->settle(fileActions_->task().isRunning(), then);
}

} // namespace tiebreak

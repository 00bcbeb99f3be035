#include "ui/shell/workspace.h"

#include "app/base/text.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/name_dialog.h"
#include "ui/dialogs/problems_dialog.h"
#include "ui/review/review_page.h"
#include "ui/shell/notices.h"
#include "ui/shell/preferences.h"
#include "ui/shell/save_prompts.h"
#include "ui/shell/search_box.h"
#include "ui/shell/status_line.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"

#include <QToolButton>

namespace tiebreak {

Workspace::Workspace(ReviewPtr review, const Menus& menus, const QString& curator)
    : session_(std::move(review)),
      prompts_(new SavePrompts(session_, this)),
      search_(new SearchBox(session_.navigator)),
      curator_(new QToolButton),
      notices_(new Notices(session_)),
      reviewPage_(new ReviewPage(session_, menus)),
      status_(new StatusLine(session_))
{
    curator_->setAutoRaise(true);
    curator_->setToolTip(tr("Labels are stored under this name. Click to change it."));
    setLayout(column({row({Grow{search_}, curator_}, 8, {8, 5, 8, 5}), notices_, Grow{reviewPage_}, status_}, 0));
    setFocusProxy(reviewPage_);
    addActions(menus);
    status_->watch(exporting_, tr("Exporting…"));
    status_->watch(prompts_->copying(), tr("Copying…"));

    connect(curator_, &QToolButton::clicked, this, [this] { askForName(false); });
    connect(&session_.labeler, &Labeler::nameNeeded, this, [this] { askForName(true); });
    connect(search_, &SearchBox::left, this, [this] { setFocus(); });
    connect(prompts_, &SavePrompts::movedTo, this, &Workspace::movedTo);
    connect(prompts_, &SavePrompts::failed, notices_, &Notices::showFailure);
    connect(status_, &StatusLine::problemsRequested, this, [this] { showProblems(session_, this); });
    connect(notices_, &Notices::problemsRequested, this, [this] { showProblems(session_, this); });
    connect(notices_, &Notices::copyRequested, prompts_, &SavePrompts::workOnCopy);

    placeTimer_.setSingleShot(true);
    placeTimer_.setInterval(500);
    connect(&placeTimer_, &QTimer::timeout, this, &Workspace::rememberPlace);
    connect(&session_.navigator, &Navigator::currentChanged, &placeTimer_, qOverload<>(&QTimer::start));

    if (const QString objection = checkCuratorName(session_.codebook(), curator); objection.isEmpty())
        session_.labeler.setCurator(curator);
    else if (!curator.isEmpty())
        notices_->showFailure(objection);
    showCurator();
    const preferences::Place place = preferences::placeIn(session_.source());
    session_.navigator.restore(place.view, place.recordId.toStdString());
}

Workspace::~Workspace()
{
    // The panes refer to the session, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void Workspace::addActions(const Menus& menus)
{
    const auto addToFile = [&](const ActionSpec& spec, const std::function<void()>& run) {
        QAction* action = tiebreak::addAction(menus.file, this, spec, run);
        menus.file->insertAction(menus.fileSeparator, action);
        return action;
    };
    addToFile({"file.save", tr("&Save Labels into the Source"), QKeySequence::Save}, [this] {
        session_.writer.save();
    })->setEnabled(session_.review.isWritable());
    addToFile({"file.export", tr("&Export…"), tr("Ctrl+E")}, [this] { exportRecords(); });
    addToFile({"file.problems", tr("&Problems…")}, [this] { showProblems(session_, this); });
    tiebreak::addAction(menus.edit, this, {"edit.search", tr("&Search"), QKeySequence::Find},
                        [this] { search_->begin(); });
    tiebreak::addAction(menus.edit, this, {"edit.curator", tr("Curator’s &Name…")}, [this] { askForName(false); });
    tiebreak::addAction(menus.view, this, {"view.refresh", tr("Re&fresh"), Qt::Key_F5}, [this] {
        session_.writer.refresh();
        session_.navigator.refresh();
    });
}

void Workspace::askForName(bool thenSave)
{
    askCuratorName(session_.codebook(), session_.labeler.curator(), this, [this, thenSave](const QString& name) {
        session_.labeler.setCurator(name);
        preferences::setCurator(session_.labeler.curator());
        showCurator();
        Q_EMIT curatorNamed();
        if (thenSave)
            session_.labeler.saveAndGoOn();
    });
}

void Workspace::showCurator()
{
    const QString& name = session_.labeler.curator();
    curator_->setText(name.isEmpty() ? tr("Set your name") : tr("Curator: %1").arg(withoutMnemonics(name)));
}

void Workspace::exportRecords()
{
    auto* dialog = new ExportDialog(session_, reviewPage_->selectedRows(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const ExportRequest request = dialog->request();
        exporting_.start(
            [review = session_.review.review(), shown = dialog->snapshot(), rows = dialog->rows(),
             request](const Progress& progress) { return exportFromReview(*review, *shown, *rows, request, progress); },
            [this, request](const ExportCounts& counts) {
                notices_->showSuccess(
                    tr("Exported %Ln record(s) to %1.", nullptr, static_cast<int>(counts.exported)).arg(request.path));
            },
            [this](const Error& error) { notices_->showFailure(tr("Nothing was exported. %1").arg(error.message())); });
    });
    dialog->open();
}

void Workspace::rememberPlace()
{
    const std::optional<Row> row = session_.navigator.current();
    if (session_.navigator.view())
        preferences::setPlaceIn(session_.source(), {session_.navigator.spec(),
                                                    row ? toQString(session_.snapshot()->index->id(*row)) : QString()});
}

void Workspace::finish(const std::function<void()>& then)
{
    rememberPlace();
    prompts_->settle(exporting_.isRunning(), then);
}

} // namespace tiebreak

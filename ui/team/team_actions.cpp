#include "ui/team/team_actions.h"

#include "app/analysis/team/work_lists.h"
#include "ui/common/preferences.h"
#include "ui/team/connect_dialog.h"
#include "ui/team/team_notices.h"
#include "ui/team/team_page.h"
#include "widgets/plain_text.h"

#include <QMenu>
#include <QToolButton>

namespace tiebreak {

TeamActions::TeamActions(Session& session, const Menus& menus, QWidget* workspace)
    : QObject(workspace),
      session_(session),
      workspace_(workspace),
      notices_(new TeamNotices(session)),
      status_(new QToolButton)
{
    auto* menu = new QMenu(tr("Team and Assi&gnments"), workspace);
    menus.source.add(menu->menuAction());
    const bool isWritable = session.review.isWritable();
    if (session.mode() == Mode::Open && !session.isPreview()) {
        page_ = new TeamPage(session);
        connect(page_, &TeamPage::connectRequested, this, &TeamActions::connectToTeam);
    }
    addAction(menu, this, {"team.page", tr("Team’s &Progress"), tr("Ctrl+T")}, [this] {
        Q_EMIT pageRequested();
    })->setEnabled(page_ != nullptr);
    addAction(menu, this, {"team.assign", tr("&Assign Records…")}, [this] {
        Q_EMIT pageRequested();
        page_->assign();
    })->setEnabled(page_ && isWritable);
    addAction(menu, this, {"team.queue", tr("Go to My &Queue")}, [this] {
        notices_->goToQueue();
    })->setEnabled(isWritable);
    addAction(menu, this, {"team.recheck", tr("My Labels to Check A&gain")}, [this] { notices_->goToRechecks(); });
    addAction(menu, this, {"team.connect", tr("&Connect to a Team…")}, [this] {
        connectToTeam();
    })->setEnabled(isWritable);
    syncNow_ = addAction(menu, this, {"team.sync", tr("&Sync Now")}, [this] { session_.team.syncNow(); });

    status_->setObjectName("status.team");
    status_->setAutoRaise(true);
    status_->setFocusPolicy(Qt::TabFocus);
    connect(status_, &QToolButton::clicked, this, [this] { page_ ? Q_EMIT pageRequested() : session_.team.syncNow(); });
    connect(notices_, &TeamNotices::connectRequested, this, &TeamActions::connectToTeam);
    connect(notices_, &TeamNotices::nameRequested, this, [this] { Q_EMIT nameRequested([this] { enterNewQueue(); }); });
    connect(notices_, &TeamNotices::queueRequested, this, &TeamActions::enterQueue);
    connect(notices_, &TeamNotices::recheckRequested, this, [this](const ViewSpec& queue, bool isBlind) {
        Q_EMIT modeRequested(isBlind ? Mode::Blind : session_.mode(), queue);
    });
    connect(notices_, &TeamNotices::informed, this, &TeamActions::informed);
    connect(&session.team, &TeamConnection::noticed, this, &TeamActions::informed);
    connect(&session.team, &TeamConnection::stateChanged, this, &TeamActions::showStatus);
    connect(&session.review, &LiveReview::stateChanged, this, &TeamActions::showStatus);
    connect(&session.navigator, &Navigator::viewChanged, this, &TeamActions::showStatus);
    status_->hide();
}

void TeamActions::connectToTeam()
{
    if (session_.labeler.curator().isEmpty()) {
        Q_EMIT nameRequested([this] { connectToTeam(); });
        return;
    }
    auto* dialog = new ConnectDialog(session_, workspace_);
    connect(dialog, &ConnectDialog::joined, this, [this](const QString& news, bool isNewcomer) {
        Q_EMIT informed(news);
        // With another codebook the source is opened again, and that leads to the queue by itself.
        if (isNewcomer && !session_.review.state().notes->needsReopening)
            enterNewQueue();
    });
    dialog->open();
}

void TeamActions::enterNewQueue()
{
    if (const std::optional<Assignment> assignment = takeNewAssignment(session_))
        enterQueue(*assignment);
}

void TeamActions::enterQueue(const Assignment& assignment)
{
    // The assignment may spell the name in another case.
    session_.labeler.setCurator(QString(session_.labeler.curator()));
    takeNewAssignment(session_);
    const bool mustBeBlind = assignment.isBlind || session_.mode() == Mode::Adjudicating;
    Q_EMIT modeRequested(
        mustBeBlind ? Mode::Blind : session_.mode(),
        queueOf(*session_.review.unblinded().snapshot, assignment, session_.labeler.curator().toStdString()));
}

void TeamActions::showStatus()
{
    using State = TeamConnection::State;
    const State state = session_.team.state();
    switch (state) {
    case State::Alone: status_->setText(tr("Team")); break;
    case State::NotAsked: status_->setText(tr("Team: not connected")); break;
    case State::Connecting: status_->setText(tr("Team: connecting…")); break;
    case State::UpToDate: status_->setText(tr("✓ Team: in sync")); break;
    case State::Offline: status_->setText(tr("⚠ Team: offline"));
    }
    status_->setToolTip(plainToolTip(session_.team.failure()));
    status_->setHidden(state == State::Alone && (!page_ || session_.snapshot()->assignments.empty()));
    syncNow_->setEnabled(state == State::UpToDate || state == State::Offline);
}

std::optional<Assignment> takeNewAssignment(const Session& session)
{
    const Snapshot& snapshot = *session.review.unblinded().snapshot;
    if (session.labeler.curator().isEmpty() || !session.review.isWritable())
        return std::nullopt;
    const QString curator = snapshot.curatorName(session.labeler.curator());
    const Assignment* latest = latestAssignmentOf(snapshot, curator.toStdString());
    if (!latest || parseStage(latest->key) || preferences::enteredAssignment(session.source(), curator) == latest->key)
        return std::nullopt;
    preferences::setEnteredAssignment(session.source(), curator, latest->key);
    return *latest;
}

} // namespace tiebreak

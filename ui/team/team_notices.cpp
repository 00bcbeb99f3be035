#include "ui/team/team_notices.h"

#include "widgets/banner.h"
#include "widgets/layouts.h"

#include <QPushButton>

namespace tiebreak {

TeamNotices::TeamNotices(Session& session)
    : session_(session),
      server_(new Banner(theme::Tone::Warning, this)),
      nameless_(new Banner(theme::Tone::Plain, this)),
      assigned_(new Banner(theme::Tone::Plain, this)),
      recheck_(new Banner(theme::Tone::Plain, this)),
      retry_(server_->addButton(tr("Try Again"), [this] { session_.team.syncNow(); }))
{
    setLayout(column({server_, nameless_, assigned_, recheck_}, 1));
    server_->setObjectName("notice.server");
    assigned_->setObjectName("notice.assigned");
    recheck_->setObjectName("notice.recheck");
    server_->addButton(tr("Connect…"), [this] { Q_EMIT connectRequested(); });
    nameless_->addButton(tr("Give Your Name…"), [this] { Q_EMIT nameRequested(); });
    assigned_->addButton(tr("Start Coding"), [this] { goToQueue(); });
    recheck_->addButton(tr("Check Them"), [this] { goToRechecks(); });
    for (Banner* banner : {server_, nameless_, assigned_, recheck_})
        banner->addDismissButton();

    connect(&session.team, &TeamConnection::stateChanged, this, &TeamNotices::showServer);
    connect(&session.navigator, &Navigator::viewChanged, this, &TeamNotices::refresh);
    connect(&session.navigator, &Navigator::currentChanged, this, &TeamNotices::followSeats, Qt::QueuedConnection);
    connect(&session.navigator, &Navigator::reviewChanged, this, [this](const Change& change) {
        if (change.touches(Change::Aspect::Assignments)) {
            isQueueStale_ = assignmentIn(*session_.snapshot(), session_.navigator.spec()) != nullptr;
            followSeats();
        }
        if (change.movesFigures() || change.touches(Change::Aspect::Assignments))
            refresh();
    });
    showServer();
}

void TeamNotices::goToQueue()
{
    if (session_.labeler.curator().isEmpty())
        Q_EMIT nameRequested();
    else if (work_.assignment)
        Q_EMIT queueRequested(Assignment(*work_.assignment));
    else if (work_.toRecheck > 0)
        goToRechecks();
    else
        Q_EMIT informed(tr("No assigned record is waiting for %1.").arg(session_.labeler.curator()));
}

void TeamNotices::goToRechecks()
{
    if (work_.toRecheck > 0)
        Q_EMIT recheckRequested(ViewSpec(work_.recheckQueue), work_.isRecheckBlind);
    else
        Q_EMIT informed(tr("None of your labels has to be checked again."));
}

/// Refreshes the queue after work was moved. If the record on screen went to someone else, the refresh waits until the
/// curator leaves that record.
void TeamNotices::followSeats()
{
    const std::optional<Row> row = session_.navigator.current();
    const bool staysInView =
        !row || session_.snapshot()->labels.at(*row).isAssignedTo(session_.labeler.curator().toStdString());
    if (isQueueStale_ && (staysInView || std::exchange(shownAtMove_, row).value_or(*row) != *row)) {
        isQueueStale_ = false;
        shownAtMove_.reset();
        session_.navigator.refresh();
    }
}

void TeamNotices::refresh()
{
    const SnapshotPtr snapshot = session_.review.snapshot();
    const QString& curator = session_.labeler.curator();
    const bool isLabeling = session_.mode() != Mode::Adjudicating && session_.review.isWritable();
    nameless_->setMessage(isLabeling && curator.isEmpty() && !snapshot->codebook().screening &&
                                  !session_.review.unblinded().snapshot->assignments.empty()
                              ? tr("This review has assignments. To get yours, say who you are.")
                              : QString());
    if (!isLabeling || curator.isEmpty() || (snapshot->assignments.empty() && snapshot->codebook().edition == 0)) {
        work_ = {};
        return showWork();
    }
    counting_.start([snapshot, name = snapshot->curatorName(curator).toStdString()](
                        const Progress&) { return ownWorkOf(*snapshot, name); },
                    [this](OwnWork work) {
                        work_ = std::move(work);
                        showWork();
                    },
                    [](const Error&) {});
}

void TeamNotices::showWork()
{
    const ViewSpec& view = session_.navigator.spec();
    const bool isAtWork = work_.isShareShownIn(*session_.snapshot(), view);
    assigned_->setMessage(work_.assignment && !isAtWork && !parseStage(work_.assignment->key)
                              ? tr("You have %Ln record(s) to code in “%1”.", nullptr, static_cast<int>(work_.left))
                                    .arg(work_.assignment->name)
                              : QString());
    recheck_->setMessage(
        work_.toRecheck > 0 && view != work_.recheckQueue
            ? tr("Since the codebook changed, %Ln of your labels must be checked again. Saving a label confirms it.",
                 nullptr, static_cast<int>(work_.toRecheck))
            : QString());
}

void TeamNotices::showServer()
{
    const TeamConnection& team = session_.team;
    const bool isOffline = team.state() == TeamConnection::State::Offline;
    retry_->setVisible(isOffline);
    if (team.state() == TeamConnection::State::NotAsked)
        server_->setMessage(tr("This review is shared through %1, but you have not connected it on this computer.")
                                .arg(team.link().value_or(TeamLink()).address));
    else
        server_->setMessage(
            isOffline
                ? tr("Your labels are safe here, and will be sent when there is a connection. %1").arg(team.failure())
                : QString());
}

} // namespace tiebreak

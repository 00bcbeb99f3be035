#include "app/session/write_back_scheduler.h"

#include "app/review/setting_commands.h"
#include "app/session/working_copies.h"

namespace tiebreak {
namespace {

constexpr int pauseMs = 300;
/// A team's labels would otherwise have the source rewritten all day without a break.
constexpr int pauseInTeamMs = 30000;

} // namespace

WriteBackScheduler::WriteBackScheduler(LiveReview& review, QObject* parent)
    : QObject(parent), review_(review), isConsented_(isWorkingCopy(review.review()->source()))
{
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &WriteBackScheduler::save);
    connect(&review_, &LiveReview::stateChanged, this, &WriteBackScheduler::followReview);
    connect(&task_, &Task::canceled, this, [this] {
        isSaveQueued_ = false;
        postpone();
        // Files that were replaced before the cancel took hold still count.
        review_.change([](Review& target) { target.sync().waitUntilIdle(); });
        Q_EMIT finished(false);
    });
    // If labels have vanished from the source, the curator is told before they are written again.
    isPostponed_ = review_.state().notes->vanishedCount > 0;
    followReview();
}

WriteBackScheduler::State WriteBackScheduler::state() const
{
    if (!review_.isWritable())
        return State::ReadOnly;
    if (plan_.recordCount == 0)
        return plan_.keptApart > 0 || !review_.snapshot()->index->files().front().takesLabels ? State::KeptApart
                                                                                              : State::Written;
    if (task_.isRunning())
        return State::Writing;
    if (!failure_.isEmpty())
        return State::Failed;
    return isAutomatic() && hasConsent() ? State::AboutToWrite : State::WaitingForSave;
}

QStringList WriteBackScheduler::changingFiles() const
{
    QStringList paths;
    for (const auto& [file, rows] : plan_.rowsByFile)
        paths << review_.snapshot()->index->files()[file].path;
    return paths;
}

bool WriteBackScheduler::hasConsent() const
{
    return isConsented_ || !review_.unblinded().settings->value(EventType::WriteBackConsent).empty();
}

bool WriteBackScheduler::isAutomatic() const
{
    return review_.isWritable() && plan_.recordCount > 0 && plan_.isQuick() && !isPostponed_ && failure_.isEmpty();
}

void WriteBackScheduler::followReview()
{
    plan_ = planWriteBack(*review_.unblinded().snapshot);
    if (isAutomatic() && hasConsent() && !task_.isRunning() && !pause_.isActive())
        pause_.start(review_.unblinded().settings->value(EventType::TeamLink).empty() ? pauseMs : pauseInTeamMs);
    Q_EMIT stateChanged();
}

void WriteBackScheduler::save()
{
    pause_.stop();
    if (task_.isRunning()) {
        isSaveQueued_ = true;
    } else if (plan_.recordCount == 0 || !review_.isWritable()) {
        Q_EMIT finished(true);
    } else if (!hasConsent()) {
        postpone();
        Q_EMIT consentNeeded();
    } else {
        isPostponed_ = false;
        run([](Review& review, const Progress& progress) { review.sync().save(progress); });
    }
}

void WriteBackScheduler::consent()
{
    isConsented_ = true;
    review_.submit(ConsentToWriteBack());
    save();
}

void WriteBackScheduler::postpone()
{
    isPostponed_ = true;
    pause_.stop();
    Q_EMIT stateChanged();
}

void WriteBackScheduler::refresh()
{
    if (!task_.isRunning())
        run([](Review& review, const Progress& progress) { review.sync().refresh(progress); });
}

void WriteBackScheduler::run(const std::function<void(Review&, const Progress&)>& work)
{
    task_.start([review = review_.review(), work](const Progress& progress) { work(*review, progress); },
                [this] { end({}); }, [this](const Error& error) { end(error.text()); });
    Q_EMIT stateChanged();
}

void WriteBackScheduler::end(const QString& failure)
{
    failure_ = failure;
    review_.catchUp();
    followReview();
    if (std::exchange(isSaveQueued_, false) && failure.isEmpty())
        save();
    else
        Q_EMIT finished(failure.isEmpty());
}

} // namespace tiebreak

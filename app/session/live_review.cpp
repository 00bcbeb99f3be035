#include "app/session/live_review.h"

#include "app/base/pool.h"
#include "app/session/views/amendment_history.h"

namespace tiebreak {

LiveReview::LiveReview(ReviewPtr review, QObject* parent)
    : QObject(parent),
      review_(std::move(review)),
      unblinded_(review_->state()),
      state_(unblinded_),
      amendmentsInForce_(unblinded_.settings->amendments())
{
    worker_.setMaxThreadCount(1);
    connect(this, &LiveReview::workEnded, this, &LiveReview::endOldestChange, Qt::QueuedConnection);
    connect(this, &LiveReview::changedByItself, this, &LiveReview::catchUp, Qt::QueuedConnection);
    review_->observe([this] { Q_EMIT changedByItself(QPrivateSignal{}); });
    showState({});
}

LiveReview::~LiveReview()
{
    review_->observe({});
}

void LiveReview::change(std::function<void(Review&)> work, std::function<void(bool)> onEnd)
{
    ++pending_;
    auto task =
        std::make_shared<std::packaged_task<void()>>([review = review_, work = std::move(work)] { work(*review); });
    queued_.push_back({task->get_future(), std::move(onEnd)});
    startOn(worker_, [this, task] {
        (*task)();
        Q_EMIT workEnded(QPrivateSignal{});
    });
}

void LiveReview::afterQueuedWork(std::function<void()> then)
{
    change([](Review&) {}, [then = std::move(then)](bool) { then(); });
}

void LiveReview::followAmendments(std::function<void()> tearDown, std::function<void(const QString&)> rebuild)
{
    isSwitchingCodebook_ = true;
    change([](Review& review) { review.sync().followAmendments(); },
           [this, tearDown = std::move(tearDown), rebuild = std::move(rebuild)](bool) {
               tearDown();
               isSwitchingCodebook_ = false;
               catchUp();
               const Amendments before = std::exchange(amendmentsInForce_, unblinded_.settings->amendments());
               rebuild(newsOf(before, amendmentsInForce_));
           });
}

void LiveReview::endOldestChange()
{
    Queued ended = std::move(queued_.front());
    queued_.pop_front();
    std::optional<QString> failure;
    try {
        ended.outcome.get();
    } catch (const std::exception& error) {
        failure = QString::fromUtf8(error.what());
    }
    catchUp();
    if (ended.onEnd)
        ended.onEnd(!failure);
    if (failure)
        Q_EMIT failed(*failure);
    if (--pending_ == 0)
        Q_EMIT becameIdle();
}

void LiveReview::catchUp()
{
    auto [latest, change] = review_->since(unblinded_.version);
    if (latest.version == unblinded_.version || isSwitchingCodebook_)
        return;
    unblinded_ = std::move(latest);
    showState(change);
}

void LiveReview::setBlindViewer(const std::optional<std::string>& raterId)
{
    blinder_ = raterId ? std::optional(Blinder(*raterId)) : std::nullopt;
    showState(Change::everything());
}

void LiveReview::setCurator(const QString& name)
{
    curator_ = name.toStdString();
    showState({Change::Aspect::Later, std::nullopt});
}

void LiveReview::setCodedSample(const QString& name)
{
    if (std::exchange(codedSample_, name) != name)
        showState({Change::Aspect::Questions, std::nullopt});
}

void LiveReview::setStage(std::optional<Stage> stage)
{
    if (std::exchange(stage_, stage) != stage)
        showState({Change::Aspect::Questions, std::nullopt});
}

/// A search that the user has canceled is not started again until something needs its result.
void LiveReview::findDuplicates()
{
    const Snapshot& latest = *unblinded_.snapshot;
    if (latest.pairings->isKnown() || (compared_ && compared_->isAbout(*latest.index)))
        return;
    compared_ = latest.pairings;
    comparing_.start(
        [pairings = compared_](const Progress& progress) { return pairings->duplicates(progress).possible.size(); },
        [this](std::size_t) { Q_EMIT stateChanged({Change::Aspect::Screening, std::nullopt}); }, [](const Error&) {});
}

void LiveReview::showState(const Change& change)
{
    findDuplicates();
    state_ = unblinded_;
    Snapshot shown = *(blinder_ ? blinder_->blind(unblinded_.snapshot) : unblinded_.snapshot);
    shown.viewer = curator_;
    if (const auto coded = std::ranges::find(shown.samples, codedSample_, &Sample::name); coded != shown.samples.end())
        shown.asked = shown.askedIn(*coded);
    if (stage_ && shown.codebook().screening)
        shown.asked = askedAt(shown.codebook(), *stage_);
    state_.snapshot = std::make_shared<const Snapshot>(std::move(shown));
    if (blinder_) {
        // Saved views and problems may name teachers, raters and answers.
        state_.settings = std::make_shared<const Settings>();
        state_.unamended.reset();
        auto notes = std::make_shared<ReviewNotes>(*unblinded_.notes);
        notes->unplaced.clear();
        notes->labelProblems.clear();
        state_.notes = std::move(notes);
    }
    Q_EMIT stateChanged(change);
}

} // namespace tiebreak

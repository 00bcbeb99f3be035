#include "app/session/navigator.h"

#include "app/analysis/team/work_lists.h"
#include "app/query/catalog.h"
#include "app/query/terms.h"
#include "app/screening/screeners.h"

namespace tiebreak {
namespace {

struct Computed {
    ViewSpec spec;
    ViewPtr view;
    std::optional<QueryError> refusal;
    std::shared_ptr<const HuntOrder> hunt;
};

Computed computeView(const SnapshotPtr& snapshot, ViewSpec spec, bool mustSucceed, const Progress& progress)
{
    try {
        if (const std::optional<Hunt> hunt = huntOf(*snapshot, spec)) {
            auto view = std::make_shared<View>(snapshot, ViewSpec{spec.query}, progress);
            auto order = std::make_shared<const HuntOrder>(
                putInOrder(*view, snapshot, *hunt, makeRanker(*snapshot, *hunt, view->selection, progress), progress));
            return {spec, std::move(view), {}, std::move(order)};
        }
        if (!spec.sort.isEmpty() && !tryField(snapshot, spec.sort))
            spec = {spec.query};
        return {spec, std::make_shared<const View>(snapshot, spec, progress)};
    } catch (const QueryError& error) {
        spec.query.clear();
        return mustSucceed ? computeView(snapshot, huntOf(*snapshot, spec) ? ViewSpec() : spec, false, progress)
                           : Computed{.refusal = error};
    } catch (const UsageError&) {
        if (!mustSucceed)
            throw;
        return computeView(snapshot, {spec.query}, false, progress);
    }
}

} // namespace

Navigator::Navigator(LiveReview& review, QObject* parent)
    : QObject(parent), review_(review), snapshot_(review.snapshot())
{
    connect(&review_, &LiveReview::stateChanged, this, &Navigator::followReview);
}

void Navigator::followReview(const Change& change)
{
    if (review_.snapshot()->index->sharesRowsWith(*snapshot_->index)) {
        snapshot_ = review_.snapshot();
        Q_EMIT reviewChanged(change);
        if (change.touches(Change::Aspect::Labels | Change::Aspect::Later | Change::Aspect::Hunts))
            rankAgain();
    } else {
        refresh();
    }
}

Navigator::Visit Navigator::visit() const
{
    return {spec_, current_ ? snapshot_->index->id(*current_) : std::string()};
}

void Navigator::travel(std::vector<Visit>& from, std::vector<Visit>& to)
{
    if (from.empty())
        return;
    compute(from.back().spec, [this, &from, &to](const Index& index) {
        const std::string id = from.back().recordId;
        from.pop_back();
        to.push_back(visit());
        return index.ids().find(id);
    });
}

void Navigator::setSpec(const ViewSpec& spec, Landing landing, bool replacesLast)
{
    compute(spec, [=, this](const Index& index) -> std::optional<Row> {
        if (spec != spec_ && !replacesLast) {
            earlier_.push_back(visit());
            later_.clear();
        }
        if (landing == Landing::FirstRow || !current_)
            return std::nullopt;
        return findRow(index, identify(*snapshot_->index, *current_));
    });
}

void Navigator::restore(const ViewSpec& spec, const std::string& id)
{
    compute(spec, [id](const Index& index) { return index.ids().find(id); });
}

void Navigator::reset()
{
    review_.setCodedSample({});
    task_.cancel();
    snapshot_ = review_.snapshot();
    spec_ = {};
    view_.reset();
    mistakes_.reset();
    ranking_.cancel();
    hunt_.reset();
    std::erase_if(offered_, [this](Row row) { return row != current_; });
    current_.reset();
    position_.reset();
    trail_.clear();
    earlier_.clear();
    later_.clear();
    Q_EMIT viewChanged();
    Q_EMIT currentChanged();
}

void Navigator::compute(const ViewSpec& spec, const PickRow& pick)
{
    const SnapshotPtr snapshot = review_.snapshot();
    const bool isRenumbered = !snapshot->index->sharesRowsWith(*snapshot_->index);
    const bool mustSucceed = !view_ || isRenumbered;
    task_.start([=](const Progress& progress) { return computeView(snapshot, spec, mustSucceed, progress); },
                [this, pick, isRenumbered, computedFrom = snapshot](Computed computed) {
                    if (computed.refusal) {
                        Q_EMIT queryRefused(computed.refusal->cause().text(), computed.refusal->span());
                        return;
                    }
                    const Snapshot& latest = *review_.snapshot();
                    const Sample* sample = latest.isBlind ? sampleIn(latest, computed.spec) : nullptr;
                    review_.setCodedSample(sample ? QString(sample->name) : QString());
                    review_.setStage(stageIn(*review_.snapshot(), computed.spec));
                    const std::optional<Row> wanted = pick(*review_.snapshot()->index);
                    snapshot_ = review_.snapshot();
                    const bool isFirstView = !view_;
                    spec_ = computed.spec;
                    view_ = std::move(computed.view);
                    mistakes_ = mistakeQueueOf(snapshot_, spec_);
                    if (isRenumbered)
                        trail_.clear();
                    ranking_.cancel();
                    hunt_ = std::move(computed.hunt);
                    // A change of mode must not take away the record that the hunt was offering.
                    std::erase_if(offered_, [&](Row row) { return !isFirstView || row != wanted; });
                    skipped_.clear();
                    position_ = wanted ? positionOf(*wanted) : std::nullopt;
                    if (hunt_ && (!position_ || (isFirstView && offered_.empty())))
                        position_ = nextInHunt();
                    if (mistakes_ && !position_)
                        position_ = nextUnchecked(0);
                    if (!position_ && !rows().empty()) {
                        current_.reset();
                        const bool startsAtWork = (isFirstView && snapshot_->isBlind) || isWorkList(*snapshot_, spec_);
                        position_ = startsAtWork ? nextWaiting(0).value_or(0) : 0;
                    }
                    current_ = position_ ? std::optional(rows()[*position_]) : std::nullopt;
                    noteOffer();
                    Q_EMIT viewChanged();
                    Q_EMIT currentChanged();
                    if (computedFrom != snapshot_)
                        rankAgain();
                },
                [this](const Error& error) { Q_EMIT queryRefused(error.text(), {}); });
}

std::optional<std::size_t> Navigator::positionOf(Row row) const
{
    if (!view_ || !view_->selection.contains(row))
        return std::nullopt;
    return std::ranges::find(rows(), row) - rows().begin();
}

void Navigator::land(std::optional<Row> row, std::optional<std::size_t> position)
{
    constexpr std::size_t longestTrail = 1000;
    if (row == current_)
        return;
    if (current_)
        trail_.push_back(*current_);
    if (trail_.size() > longestTrail)
        trail_.erase(trail_.begin());
    current_ = row;
    position_ = position;
    noteOffer();
    Q_EMIT currentChanged();
}

void Navigator::goToPosition(std::size_t position)
{
    if (position < rows().size())
        land(rows()[position], position);
}

void Navigator::goTo(Row row)
{
    land(row, positionOf(row));
}

std::optional<std::size_t> Navigator::nextWaiting(std::size_t start) const
{
    for (std::size_t step = 0; step < rows().size(); ++step) {
        const std::size_t position = (start + step) % rows().size();
        const RecordLabels& labels = snapshot_->labels.at(rows()[position]);
        if (rows()[position] != current_ && snapshot_->isWaiting(labels) &&
            (!snapshot_->isLater(labels) || snapshot_->isForAdjudicator))
            return position;
    }
    return std::nullopt;
}

/// Every record in a queue of mistakes already has a label, so this looks for one that has not been checked. If all the
/// remaining records have been, it returns `start`.
std::optional<std::size_t> Navigator::nextUnchecked(std::size_t start) const
{
    for (std::size_t position = start; position < rows().size(); ++position) {
        if (!isChecked(*snapshot_, rows()[position], mistakes_.value().subject.question))
            return position;
    }
    return start < rows().size() ? std::optional(start) : std::nullopt;
}

bool Navigator::isUnread(Row row) const
{
    return !curatorsVerdict(snapshot_->labels.at(row), hunt_->subject);
}

std::optional<std::size_t> Navigator::nextInHunt() const
{
    for (std::size_t position = hunt_ ? hunt_->readCount : rows().size(); position < rows().size(); ++position) {
        const Row row = rows()[position];
        if (isUnread(row) && !skipped_.contains(row) && !snapshot_->isLater(snapshot_->labels.at(row)))
            return position;
    }
    return std::nullopt;
}

/// When the hunt could stop but for the records that were set aside, those records are offered first, in turn.
std::optional<std::size_t> Navigator::nextSetAside() const
{
    if (!hunt_ || !hunt_->progress.isTestPassed)
        return std::nullopt;
    Rows waiting = hunt_->progress.setAside;
    std::erase_if(waiting, [this](Row row) { return row == current_ || !isUnread(row); });
    const auto after = std::ranges::upper_bound(waiting, current_.value_or(0));
    return waiting.empty() ? std::nullopt : positionOf(after == waiting.end() ? waiting.front() : *after);
}

void Navigator::noteOffer()
{
    if (current_ && position_ && position_ == nextInHunt())
        offered_.insert(*current_);
}

void Navigator::rankAgain()
{
    if (ranking_.postponeIfRunning())
        return;
    const std::optional<Hunt> hunt = hunt_ ? huntOf(*snapshot_, spec_) : std::nullopt;
    if (!hunt)
        return;
    ranking_.start(
        [hunt, snapshot = snapshot_, shown = view_, ranker = hunt_->ranker](const Progress& progress) {
            View view = *shown;
            HuntOrder order = putInOrder(view, snapshot, *hunt, ranker, progress);
            return std::pair(std::move(view), std::move(order));
        },
        [this](std::pair<View, HuntOrder> ranked) { reorder(std::move(ranked.first), std::move(ranked.second)); },
        [this](const Error& error) { Q_EMIT queryRefused(error.text(), {}); });
}

void Navigator::reorder(View view, HuntOrder order)
{
    // The record that the queue offered stays right under those that were read, so the table holds still.
    const auto firstUnread = view.rows.begin() + static_cast<std::ptrdiff_t>(order.readCount);
    const auto shown =
        current_ && wasOffered(*current_) ? std::find(firstUnread, view.rows.end(), *current_) : view.rows.end();
    if (shown != view.rows.end())
        std::rotate(firstUnread, shown, shown + 1);
    view_ = std::make_shared<const View>(std::move(view));
    hunt_ = std::make_shared<const HuntOrder>(std::move(order));
    position_ = current_ ? positionOf(*current_) : std::nullopt;
    Q_EMIT reordered();
}

bool Navigator::goToNextOpen()
{
    if (hunt_ && current_ && isUnread(*current_))
        skipped_.insert(*current_);
    std::optional<std::size_t> next = nextSetAside();
    if (next)
        offered_.insert(rows()[*next]);
    else
        next = nextInHunt();
    if (!next)
        next = mistakes_ ? nextUnchecked(position_ ? *position_ + 1 : 0) : nextWaiting(position_ ? *position_ + 1 : 0);
    if (next)
        goToPosition(*next);
    return next.has_value();
}

void Navigator::goBack()
{
    std::vector<Row> trail = trail_;
    if (!trail.empty()) {
        goTo(trail.back());
        trail.pop_back();
    } else if (position_ > 0) {
        goToPosition(position_.value() - 1);
    }
    trail_ = std::move(trail);
}

} // namespace tiebreak

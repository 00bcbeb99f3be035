#include "app/session/navigator.h"

#include "app/query/catalog.h"
#include "app/query/terms.h"

namespace tiebreak {
namespace {

struct Computed {
    ViewSpec spec;
    ViewPtr view;
    std::optional<QueryError> refusal;
};

Computed computeView(const SnapshotPtr& snapshot, ViewSpec spec, bool mustSucceed, const Progress& progress)
{
    if (!spec.sort.isEmpty() && !tryField(snapshot, spec.sort))
        spec = {spec.query};
    try {
        return {spec, std::make_shared<const View>(snapshot, spec, progress)};
    } catch (const QueryError& error) {
        spec.query.clear();
        return mustSucceed ? computeView(snapshot, spec, false, progress) : Computed{.refusal = error};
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

void Navigator::setSpec(const ViewSpec& spec, Landing landing, bool isAmendment)
{
    compute(spec, [=, this](const Index& index) -> std::optional<Row> {
        if (spec != spec_ && !isAmendment) {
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
                [this, pick, isRenumbered](Computed computed) {
                    if (computed.refusal) {
                        Q_EMIT queryRefused(computed.refusal->cause().text(), computed.refusal->span());
                        return;
                    }
                    const Snapshot& latest = *review_.snapshot();
                    const Sample* sample = latest.isBlind ? sampleIn(latest, computed.spec) : nullptr;
                    review_.setCodedSample(sample ? QString(sample->name) : QString());
                    const std::optional<Row> wanted = pick(*review_.snapshot()->index);
                    snapshot_ = review_.snapshot();
                    const bool isFirstView = !view_;
                    spec_ = computed.spec;
                    view_ = std::move(computed.view);
                    if (isRenumbered)
                        trail_.clear();
                    position_ = wanted ? positionOf(*wanted) : std::nullopt;
                    if (!position_ && !rows().empty())
                        position_ = isFirstView && snapshot_->index->isBlind() ? nextWaiting(0).value_or(0) : 0;
                    current_ = position_ ? std::optional(rows()[*position_]) : std::nullopt;
                    Q_EMIT viewChanged();
                    Q_EMIT currentChanged();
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

bool Navigator::goToNextOpen()
{
    const std::optional<std::size_t> next = nextWaiting(position_ ? *position_ + 1 : 0);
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

#include "app/session/abstract_fetcher.h"

namespace tiebreak {

AbstractFetcher::AbstractFetcher(LiveReview& review, QObject* parent) : QObject(parent), review_(review)
{
    worker_.setMaxThreadCount(1);
    connect(this, &AbstractFetcher::stored, &review, &LiveReview::catchUp, Qt::QueuedConnection);
    connect(&task_, &Task::canceled, this,
            [this] { Q_EMIT succeeded(tr("Stopped. The abstracts that have arrived are kept.")); });
}

void AbstractFetcher::start(AbstractPlan plan, const OpenAlexAccess& access)
{
    key_ = access.key;
    task_.start(
        [this, access, plan = std::move(plan), review = review_.review()](const Progress& progress) {
            return fetchAbstracts(*review, plan, access, progress, [this] { Q_EMIT stored(QPrivateSignal{}); });
        },
        [this](const FetchOutcome& outcome) {
            if (outcome.failure.isEmpty())
                Q_EMIT succeeded(outcome.summary().text());
            else
                Q_EMIT failed(outcome.summary().text());
        },
        [this](const Error& error) { Q_EMIT failed(error.text()); });
}

} // namespace tiebreak

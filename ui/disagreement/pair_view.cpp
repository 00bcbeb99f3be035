#include "ui/disagreement/pair_view.h"

namespace tiebreak {

void PairView::setTopic(Topic topic)
{
    topic_ = std::move(topic);
    isStale_ = !isVisible();
    if (!isStale_)
        refresh();
}

void PairView::showEvent(QShowEvent* /*event*/)
{
    if (std::exchange(isStale_, false))
        refresh();
}

void PairView::choose(const QString& term)
{
    if (!term.isEmpty() && !task_.isRunning())
        Q_EMIT queryChosen(term);
}

} // namespace tiebreak

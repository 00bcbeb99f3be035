#include "ui/disagreement/pair_view.h"

#include "ui/reports/card.h"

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

void PairView::connectCards()
{
    for (const Card* card : findChildren<Card*>())
        connect(card, &Card::queryChosen, this, &PairView::choose);
}

void PairView::choose(const QString& term)
{
    if (!term.isEmpty() && !task_.isRunning())
        Q_EMIT queryChosen(term);
}

} // namespace tiebreak

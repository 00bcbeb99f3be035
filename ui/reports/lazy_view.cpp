#include "ui/reports/lazy_view.h"

#include "ui/reports/card.h"

namespace tiebreak {

void LazyView::invalidate()
{
    isStale_ = !isVisible();
    if (isStale_)
        task_.cancel();
    else
        refresh();
}

void LazyView::showEvent(QShowEvent* /*event*/)
{
    if (std::exchange(isStale_, false))
        refresh();
}

void LazyView::connectCards()
{
    for (const Card* card : findChildren<Card*>())
        connect(card, &Card::queryChosen, this, &LazyView::choose);
}

void LazyView::choose(const QString& term)
{
    if (!term.isEmpty() && !task_.isRunning())
        Q_EMIT queryChosen(term);
}

} // namespace tiebreak

#include "ui/audit/step.h"

#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

namespace tiebreak {

void Step::setState(StudyState state)
{
    state_ = std::move(state);
    isStale_ = !isVisible();
    if (!isStale_)
        refresh();
}

void Step::showEvent(QShowEvent* /*event*/)
{
    if (std::exchange(isStale_, false))
        refresh();
}

QString Step::suggestPath(const QString& ending) const
{
    return session().besideSource('-' + study()->sample().name + ending);
}

Card* Step::makeCard(ReportView* table, const QString& title, const QString& note) const
{
    auto* card = new Card(table, session().source());
    card->setTitle(title, note);
    return card;
}

void Step::arrange(const QString& explanation, QLayout* buttons, QWidget* content)
{
    setLayout(column({column({TextLabel::paragraph(explanation), buttons}, 8, {8, 4, 8, 0}), Grow{content}}, 10));
}

} // namespace tiebreak

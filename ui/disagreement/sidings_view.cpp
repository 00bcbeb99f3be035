#include "ui/disagreement/sidings_view.h"

#include "app/analysis/disagreement/breakdowns.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"

namespace tiebreak {

SidingsView::SidingsView(const SnapshotPtr& snapshot)
    : table_(new ReportView), card_(new Card(table_, snapshot->index->source()))
{
    table_->setObjectName("disagreement.sidings");
    table_->setPlaceholder(tr("No record on which these two differ has a curator’s answer yet.\n"
                              "Click a count under “Answers differ” above, and label some."));
    setLayout(row({card_}));
    connect(table_, &ReportView::queryChosen, this, &SidingsView::choose);
}

void SidingsView::refresh()
{
    card_->setTitle(tr("%1, among the records you labeled").arg(question().label),
                    tr("They are not a random sample, so this is not anyone’s accuracy."));
    compute(&sidings, [this](ReportTable table) { table_->setTable(std::move(table)); });
}

} // namespace tiebreak

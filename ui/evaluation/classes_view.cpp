#include "ui/evaluation/classes_view.h"

#include "app/analysis/evaluation/metric_tables.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/heat_map.h"
#include "widgets/layouts.h"

#include <QBoxLayout>

namespace tiebreak {

ClassesView::ClassesView(const QString& source)
    : table_(new ReportView),
      tableCard_(new Card(table_, source)),
      heatMap_(new HeatMap),
      heatCard_(new Card(heatMap_, [this] { return confusion_; }, source))
{
    table_->setObjectName("evaluation.classes");
    heatMap_->setObjectName("evaluation.confusion");
    heatMap_->setHint(tr("Click a cell to see its records."));
    heatMap_->setDescriber([this](QRect cell) {
        return tr("%1: %Ln record(s)", nullptr, std::stoi(cellAt(cell).raw)).arg(cellAt(cell).help);
    });
    for (Card* card : {tableCard_, heatCard_})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(row({Grow{tableCard_, 53}, Grow{heatCard_, 47}}, 4));
    connect(table_, &ReportView::queryChosen, this, &ClassesView::choose);
    connect(heatMap_, &HeatMap::regionChosen, this, [this](QRect cell) { choose(cellAt(cell).query); });
    connectCards();
}

void ClassesView::refresh()
{
    table_->setTable(classMetricsTable(*board(), rater()));
    tableCard_->setTitle(tr("%1, class by class").arg(raterLabel()),
                         tr("Precision: right when it says so. Recall: how much of the class it finds."));
    heatCard_->setVisible(!evaluation().isMulti() && evaluation().answers(rater()));
    if (heatCard_->isHidden())
        return;
    confusion_ = confusionTable(evaluation(), rater());
    heatMap_->setData({confusion_.columns.mid(1), tr("%1 says").arg(evaluation().truth().label),
                       tr("%1 says").arg(raterLabel()), confusionMatrix(evaluation(), rater())});
    heatCard_->setTitle(tr("What it confuses"), tr("Gray: right. Color: wrong."));
    heatCard_->setCaption(caption());
}

} // namespace tiebreak

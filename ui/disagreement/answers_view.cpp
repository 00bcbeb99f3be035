#include "ui/disagreement/answers_view.h"

#include "ui/disagreement/rates_pane.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/heat_map.h"
#include "widgets/layouts.h"
#include "widgets/segments.h"

#include <numeric>

namespace tiebreak {

AnswersView::AnswersView(const SnapshotPtr& snapshot)
    : heatMap_(new HeatMap),
      measure_(new Segments({tr("Counts"), tr("Row shares")})),
      heatCard_(new Card(
          heatMap_, [this] { return topic().confusion.asTable(topic().pair); }, snapshot->index->source())),
      byClass_(new ReportView),
      classCard_(new Card(byClass_, snapshot->index->source())),
      rates_(new RatesPane(snapshot, "disagreement"))
{
    heatMap_->setObjectName("disagreement.confusion");
    byClass_->setObjectName("disagreement.classes");
    measure_->setCurrent(0);
    heatCard_->addControl(measure_);
    setLayout(row({Grow{heatCard_, 58}, Grow{classCard_, 58}, Grow{rates_, 42}}, 4));
    classCard_->hide();

    heatMap_->setDescriber([this](QRect cell) { return describeCell(cell); });
    connect(heatMap_, &HeatMap::regionChosen, this,
            [this](QRect cell) { choose(topic().confusion.cells[cell.y()][cell.x()].query); });
    connect(byClass_, &ReportView::queryChosen, this, &AnswersView::choose);
    connect(measure_, &Segments::clicked, this, [this](std::size_t measure) {
        measure_->setCurrent(measure);
        showConfusion();
    });
    connect(heatCard_, &Card::queryChosen, this, &AnswersView::choose);
}

void AnswersView::refresh()
{
    showConfusion();
    rates_->setTopic(topic().pair, {topic().question},
                     question().label + " · " + topic().pair.describe(topic().confusion.compared));
}

void AnswersView::showConfusion()
{
    const auto& [pair, index, confusion] = topic();
    const bool isByClass = question().kind == QuestionKind::Multi;
    heatCard_->setVisible(!isByClass);
    classCard_->setVisible(isByClass);
    classCard_->setTitle(tr("%1, class by class").arg(question().label),
                         tr("Unopposed: one says yes and the other abstains, which is no disagreement"));
    byClass_->setTable(confusion.byClass);

    const bool showsShares = measure_->current() == 1U;
    const Count compared = confusion.compared;
    heatCard_->setCaption(pair.describe(compared) + (showsShares ? " · " + tr("shares of each row") : QString()));
    heatCard_->setTitle(question().label,
                        tr("n = %1 · gray: same answer; color: answers differ").arg(formatCount(compared)));
    heatMap_->setHint(compared == 0
                          ? tr("No record here has an answer from both. Choose other raters, or widen the search.")
                          : tr("Click a cell to see its records."));
    heatMap_->setData({confusion.labels, tr("%1 says").arg(pair.first.label), tr("%1 says").arg(pair.second.label),
                       confusion.counts, showsShares});
}

QString AnswersView::describeCell(QRect cell) const
{
    const std::vector<Count>& counts = topic().confusion.counts[cell.y()];
    return tr("%1: %Ln record(s), %2 of the row", nullptr, static_cast<int>(counts[cell.x()]))
        .arg(topic().confusion.cells[cell.y()][cell.x()].help,
             ReportCell::ofShare(counts[cell.x()], std::accumulate(counts.begin(), counts.end(), Count{})).text);
}

} // namespace tiebreak

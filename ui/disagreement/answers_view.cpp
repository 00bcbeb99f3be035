#include "ui/disagreement/answers_view.h"

#include "app/analysis/disagreement/breakdowns.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/heat_map.h"
#include "widgets/layouts.h"
#include "widgets/segments.h"

#include <QComboBox>

#include <numeric>

namespace tiebreak {
namespace {

QComboBox* makeFieldChooser(const SnapshotPtr& snapshot)
{
    auto* chooser = new QComboBox;
    for (const Field& field : breakdownFields(snapshot))
        chooser->addItem(field.label, field.name);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(14);
    return chooser;
}

} // namespace

AnswersView::AnswersView(const SnapshotPtr& snapshot)
    : heatMap_(new HeatMap),
      measure_(new Segments({tr("Counts"), tr("Row shares")})),
      heatCard_(new Card(
          heatMap_, [this] { return topic().confusion.asTable(topic().pair); }, snapshot->index->source())),
      byClass_(new ReportView),
      classCard_(new Card(byClass_, snapshot->index->source())),
      groupField_(makeFieldChooser(snapshot)),
      rates_(new ReportView),
      ratesCard_(new Card(rates_, snapshot->index->source()))
{
    heatMap_->setObjectName("disagreement.confusion");
    byClass_->setObjectName("disagreement.classes");
    rates_->setObjectName("disagreement.where");
    groupField_->setObjectName("disagreement.field");
    groupField_->setAccessibleName(tr("Group by"));
    rates_->setPlaceholder(tr("No record here has an answer from both."));
    measure_->setCurrent(0);
    heatCard_->addControl(measure_);
    ratesCard_->addControl(groupField_);
    ratesCard_->setTitle(tr("Where they differ"), tr("Ordered by the interval’s low end"));
    setLayout(row({Grow{heatCard_, 58}, Grow{classCard_, 58}, Grow{ratesCard_, 42}}, 4));
    classCard_->hide();

    heatMap_->setDescriber([this](QRect cell) { return describeCell(cell); });
    connect(heatMap_, &HeatMap::regionChosen, this,
            [this](QRect cell) { choose(topic().confusion.cells[cell.y()][cell.x()].query); });
    connect(byClass_, &ReportView::queryChosen, this, &AnswersView::choose);
    connect(rates_, &ReportView::queryChosen, this, &AnswersView::choose);
    connect(groupField_, &QComboBox::currentIndexChanged, this, &AnswersView::refresh);
    connect(measure_, &Segments::clicked, this, [this](std::size_t measure) {
        measure_->setCurrent(measure);
        showConfusion();
    });
    connectCards();
}

void AnswersView::refresh()
{
    showConfusion();
    compute([field = groupField_->currentData().toString()](
                const RaterPair& pair, QuestionIndex index,
                const Progress& progress) { return splitRates(pair, index, field, progress); },
            [this](ReportTable table) { rates_->setTable(std::move(table)); });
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
    Count compared = 0;
    for (const std::vector<Count>& counts : confusion.counts)
        compared = std::accumulate(counts.begin(), counts.end(), compared);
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

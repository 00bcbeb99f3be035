#include "ui/evaluation/calibration_view.h"

#include "app/analysis/evaluation/metric_tables.h"
#include "ui/reports/card.h"
#include "ui/reports/chart_or_table.h"
#include "ui/reports/report_view.h"
#include "widgets/calibration_plot.h"
#include "widgets/layouts.h"

#include <QBoxLayout>

namespace tiebreak {

CalibrationView::CalibrationView(const QString& source)
    : plot_(new CalibrationPlot),
      table_(new ReportView),
      plotCard_(new Card(
          plot_, [this] { return table_->table(); }, source)),
      tableCard_(new Card(table_, source))
{
    plot_->setObjectName("evaluation.calibration");
    table_->setObjectName("evaluation.bins");
    plot_->setDescriber([this](QRect bins) { return describeBins(bins); });
    for (Card* card : {plotCard_, tableCard_})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(row({Grow{tableCard_, 53}, Grow{plotCard_, 47}}, 4));
    plotCard_->findChild<ChartOrTable*>()->showWithChart(plotCard_);
    connect(table_, &ReportView::queryChosen, this, &CalibrationView::choose);
    connect(plot_, &CellPlot::regionChosen, this,
            [this](QRect bins) { choose(binTerm(evaluation(), rater(), bins.left(), bins.right())); });
}

void CalibrationView::refresh()
{
    const ScoreMetrics& scores = board()->scores[rater()];
    const bool hasScores = scores.scored() > 0;
    const QString sentence = describeCalibration(*board(), rater());
    std::vector<CalibrationPlot::Bin> bins(hasScores ? scores.bins.size() : 0);
    for (std::size_t at = 0; at < bins.size(); ++at) {
        const CalibrationBin& bin = scores.bins[at];
        const ShareInterval interval = wilsonInterval(bin.right, bin.count);
        if (const std::optional<double> share = shareOf(bin.right, bin.count))
            bins[at] = {QPointF(bin.scoreSum / static_cast<double>(bin.count), *share), interval.low, interval.high};
    }
    plot_->setHint(hasScores ? tr("Below the dashes, it is too sure of itself. Click a bin to see its records.")
                             : QString());
    plot_->setData({tr("Highest score"), tr("Share right")}, std::move(bins));
    table_->setPlaceholder(sentence);
    table_->setTable(hasScores ? calibrationTable(*board(), rater()) : ReportTable());
    tableCard_->setTitle(raterLabel(), hasScores ? sentence : QString());
    plotCard_->setTitle(tr("Calibration"), hasScores ? tr("Lines are 95% intervals.") : QString());
    plotCard_->setCaption(caption());
}

QString CalibrationView::describeBins(QRect bins) const
{
    Count count = 0;
    Count right = 0;
    for (const CalibrationBin& bin : std::span(board()->scores[rater()].bins).subspan(bins.left(), bins.width())) {
        count += bin.count;
        right += bin.right;
    }
    const auto edge = [](int bin) { return formatTick(static_cast<double>(bin) / ScoreMetrics::binCount); };
    return tr("%1 to %2: %Ln record(s), %3 right", nullptr, static_cast<int>(count))
        .arg(edge(bins.left()), edge(bins.right() + 1), formatCount(right));
}

} // namespace tiebreak

#include "ui/audit/estimate_pane.h"

#include "app/output/report/plot_svg.h"
#include "ui/reports/card.h"
#include "ui/reports/chart_or_table.h"
#include "ui/reports/report_view.h"
#include "widgets/interval_plot.h"
#include "widgets/layouts.h"

namespace tiebreak {

EstimatePane::EstimatePane(const QString& source, QWidget* parent)
    : QWidget(parent),
      table_(new ReportView),
      plot_(new IntervalPlot),
      tableCard_(new Card(table_, source)),
      plotCard_(new Card(plot_, [this] { return table_->table(); }, source))
{
    for (Card* card : {tableCard_, plotCard_})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(row({Grow{tableCard_, 7}, Grow{plotCard_, 3}}, 4));
    // When charts are shown as tables, hide the plot's card, because the same table is already beside it.
    plotCard_->findChild<ChartOrTable*>()->showWithChart(plotCard_);
}

void EstimatePane::setEstimates(const QString& title, const QString& note, const QString& basis,
                                EstimateTable estimates)
{
    std::vector<IntervalPlot::Line> lines;
    for (const auto& [label, estimate] : estimates.lines) {
        const ShareInterval interval = estimate.leadingInterval().value_or(ShareInterval());
        lines.push_back({label, estimate.value, interval.low, interval.high,
                         estimate.value ? QString() : ReportCell::ofMissing(estimate.undefinedReason).text});
    }
    std::vector<IntervalPlot::Tick> ticks;
    for (const double tick : shareTicks(estimates.lines))
        ticks.push_back({tick, formatTick(tick)});
    plot_->setData(std::move(lines), std::move(ticks));
    table_->setTable(std::move(estimates.table));
    tableCard_->setTitle(title, note);
    plotCard_->setCaption(title + " · " + basis);
    plotCard_->setTitle(tr("Estimates and 95% intervals"));
}

} // namespace tiebreak

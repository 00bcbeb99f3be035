#include "ui/disagreement/rates_pane.h"

#include "app/analysis/disagreement/breakdowns.h"
#include "app/output/report/plot_svg.h"
#include "ui/reports/card.h"
#include "ui/reports/chart_or_table.h"
#include "ui/reports/report_view.h"
#include "widgets/interval_plot.h"
#include "widgets/layouts.h"
#include "widgets/segments.h"

#include <QComboBox>

namespace tiebreak {
namespace {

constexpr qsizetype groupColumn = 0;
constexpr qsizetype comparedColumn = 1;
constexpr qsizetype differColumn = 2;
constexpr qsizetype shareColumn = 3;
constexpr qsizetype lowColumn = 4;
constexpr qsizetype highColumn = 5;
constexpr std::size_t chanceColumn = 6;

} // namespace

RatesPane::RatesPane(const SnapshotPtr& snapshot, const QString& name)
    : field_(new QComboBox),
      plot_(new IntervalPlot),
      card_(new Card(plot_, [this] { return rates_; }, snapshot->index->source()))
{
    field_->addItem(tr("Any field"));
    for (const Field& field : breakdownFields(snapshot))
        field_->addItem(field.label, field.name);
    field_->setObjectName(name + ".field");
    field_->setAccessibleName(tr("Group by"));
    field_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field_->setMinimumContentsLength(12);
    plot_->setObjectName(name + ".rates");
    plot_->setDescriber([this](QRect cell) { return describeLine(cell.y()); });

    auto* figure = card_->findChild<ChartOrTable*>();
    figure->findChild<ReportView*>()->setObjectName(name + ".where");
    auto* form = new Segments({tr("Figure"), tr("Table")});
    form->setCurrent(figure->currentIndex());
    card_->addControl(field_);
    card_->addControl(form);
    setLayout(row({card_}));

    connect(form, &Segments::clicked, figure, [figure](std::size_t chosen) { figure->setShowsTable(chosen == 1); });
    connect(figure, &QStackedWidget::currentChanged, form, [form](int shown) { form->setCurrent(shown); });
    connect(field_, &QComboBox::currentIndexChanged, this, &RatesPane::refresh);
    connect(plot_, &CellPlot::regionChosen, this,
            [this](QRect cell) { choose(rates_.rows[cell.y()][shareColumn].query); });
    connectCards();
}

QString RatesPane::field() const
{
    return field_->currentData().toString();
}

void RatesPane::setTopic(const RaterPair& pair, Subject subject, const QString& caption)
{
    pair_ = pair;
    subject_ = subject;
    caption_ = caption;
    invalidate();
}

void RatesPane::setSlices(const std::optional<ReportTable>& rates)
{
    slices_ = rates;
    if (field().isEmpty())
        invalidate();
}

void RatesPane::refresh()
{
    if (field().isEmpty()) {
        task().cancel();
        showRates(slices_.value_or(ReportTable()),
                  slices_ ? tr("No group of %1 records or more differs more than the rest.").arg(smallestSlice)
                          : tr("Searching…"));
        return;
    }
    start([pair = pair_, subject = subject_,
           name = field()](const Progress& progress) { return splitRates(pair, subject, name, progress); },
          [this](ReportTable rates) { showRates(std::move(rates), tr("No record here has an answer from both.")); });
}

void RatesPane::showRates(ReportTable rates, const QString& whenEmpty)
{
    constexpr std::size_t mostLines = 14;
    rates_ = std::move(rates);
    std::vector<IntervalPlot::Line> lines;
    double highest = 0;
    for (const std::vector<ReportCell>& row : std::span(rates_.rows).first(std::min(mostLines, rates_.rows.size()))) {
        const ShareInterval interval = row[shareColumn].interval.value();
        lines.push_back({row[groupColumn].text, row[shareColumn].bar, interval.low, interval.high,
                         tr("%1 of %2").arg(row[differColumn].text, row[comparedColumn].text),
                         row.size() > chanceColumn && !row[chanceColumn].isMarked});
        highest = std::max(highest, interval.high);
    }
    std::vector<IntervalPlot::Tick> ticks;
    for (const double tick : shareTicks(highest))
        ticks.push_back({tick, formatTick(tick)});
    const QString reading =
        lines.size() < rates_.rows.size()
            ? tr("The share that differs, with 95% intervals, in the %1 groups whose intervals start highest.")
                  .arg(lines.size())
            : tr("The share that differs, with 95% intervals.");
    QString hint = tr("Lines are 95% intervals. Click one to see its records.");
    if (field().isEmpty())
        hint = tr("Places to look, with 95% intervals. Gray ones could be chance.");
    else if (lines.size() < rates_.rows.size())
        hint.prepend(tr("The top %1 of %2 groups.").arg(lines.size()).arg(rates_.rows.size()) + ' ');
    plot_->setHint(lines.empty() ? whenEmpty : hint);
    plot_->setData(std::move(lines), std::move(ticks));
    card_->setTitle(tr("Where they differ"));
    card_->setCaption(field().isEmpty()
                          ? QStringList{hint, cautionOnSlices(), caption_}.join(' ')
                          : tr("%1 By %2 · %3").arg(reading, rates_.columns.value(groupColumn), caption_));
}

QString RatesPane::describeLine(int line) const
{
    const std::vector<ReportCell>& row = rates_.rows[line];
    return tr("%1: %2 differ (%3 to %4)")
        .arg(row[groupColumn].text, row[shareColumn].text, row[lowColumn].text, row[highColumn].text);
}

} // namespace tiebreak

#include "ui/disagreement/scores_view.h"

#include "ui/reports/card.h"
#include "widgets/count_plots.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"

#include <QComboBox>

#include <numeric>

namespace tiebreak {
namespace {

PlotAxis axisOf(const QString& title, const Bins& bins, bool isRootScale, std::optional<double> threshold)
{
    return {title, bins.edges(),
            isRootScale ? std::vector{0.0, 0.03, 0.1, 0.3, 0.6, 1.0} : std::vector{0.0, 0.25, 0.5, 0.75, 1.0},
            threshold};
}

Count sizeOf(const Spread& spread)
{
    return std::accumulate(spread.counts.begin(), spread.counts.end(), Count{});
}

} // namespace

ScoresView::ScoresView(const SnapshotPtr& snapshot)
    : class_(new QComboBox),
      density_(new DensityPlot),
      densityCard_(makeCard(
          density_, [this] { return spreads_.scoreAgainstScore ? &*spreads_.scoreAgainstScore : nullptr; },
          snapshot->index->source()))
{
    density_->setObjectName("disagreement.density");
    class_->setAccessibleName(tr("Class"));
    class_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    densityCard_->addControl(class_);
    QBoxLayout* distributions = column({}, 4);
    const auto mostShown = std::max<std::size_t>(3, 1 + snapshot->codebook().presentation.distributions.size());
    for (std::size_t at = 0; at < mostShown; ++at) {
        auto* histogram = new Histogram;
        histogram->setObjectName(QString("disagreement.distribution.%1").arg(at));

        Card* card = makeCard(
            histogram,
            [this, at] { return at < spreads_.distributions.size() ? &spreads_.distributions[at] : nullptr; },
            snapshot->index->source());
        histograms_.emplace_back(histogram, card);
        distributions->addWidget(card);
    }
    setLayout(row({Grow{densityCard_}, Grow{holding(distributions)}}, 4));
    connect(class_, &QComboBox::activated, this, &ScoresView::refresh);
    connectCards();
}

Card* ScoresView::makeCard(CellPlot* plot, const std::function<const Spread*()>& spread, const QString& source)
{
    const auto describe = [spread](QRect cells) {
        const std::size_t topRow = spread()->y ? spread()->y->size() - 1 : 0;
        return spread()->describe({static_cast<std::size_t>(cells.left()), static_cast<std::size_t>(cells.right()),
                                   topRow - cells.bottom(), topRow - cells.top()});
    };
    plot->setDescriber([describe](QRect cells) { return describe(cells).help; });
    connect(plot, &CellPlot::regionChosen, this, [this, describe](QRect cells) { choose(describe(cells).query); });
    return new Card(plot, [spread] { return spread() ? spread()->asTable() : ReportTable(); }, source);
}

void ScoresView::refresh()
{
    if (std::exchange(listedQuestion_, topic().question) != topic().question) {
        class_->clear();
        for (ClassIndex index = 0; index < question().scoreCount(); ++index)
            class_->addItem(question().classes[index].label);
        class_->setVisible(class_->count() > 1);
    }
    compute([chosen = std::max(0, class_->currentIndex())](
                const RaterPair& pair, QuestionIndex index,
                const Progress& progress) { return spreadScores(pair, index, chosen, progress); },
            [this](ScoreSpreads spreads) { showSpreads(std::move(spreads)); });
}

void ScoresView::showSpreads(ScoreSpreads spreads)
{
    spreads_ = std::move(spreads);
    const QString title =
        class_->count() > 1 ? tr("%1: %2").arg(question().label, class_->currentText()) : question().label;
    if (const std::optional<Spread>& both = spreads_.scoreAgainstScore) {
        const QString axisTitle = both->isRootScale ? tr("Score of %1 (square-root scale)") : tr("Score of %1");
        const auto axis = [&](const Bins& bins, std::optional<double> threshold) {
            return axisOf(axisTitle.arg(bins.field().rater.value().label), bins, both->isRootScale, threshold);
        };
        densityCard_->setTitle(title, tr("n = %1").arg(formatCount(sizeOf(*both))));
        densityCard_->setCaption(topic().pair.describe(sizeOf(*both)));
        density_->setHint(tr("On the diagonal the scores agree. Drag over any of these plots to see its records."));
        density_->setData(axis(both->x, both->xThreshold), axis(both->y.value(), both->yThreshold), both->counts);
    } else {
        densityCard_->setTitle(title);
        density_->setHint(
            spreads_.distributions.empty()
                ? tr("Neither of these two raters has scores for this question.")
                : tr("Only one of these two raters has scores, so they are shown by the other’s answer."));
        density_->setData({}, {}, {});
    }
    for (std::size_t at = 0; at < histograms_.size(); ++at) {
        const auto [histogram, card] = histograms_[at];
        card->setVisible(at < spreads_.distributions.size());
        if (at >= spreads_.distributions.size())
            continue;
        const Spread& spread = spreads_.distributions[at];
        card->setTitle(spread.among.isEmpty() ? spread.x.field().label : spread.among,
                       tr("n = %1 · records on a logarithmic scale").arg(formatCount(sizeOf(spread))));
        card->setCaption(spread.x.field().label + " · " + topic().pair.describe(sizeOf(spread)));
        card->setToolTip(plainToolTip(spread.x.field().help));
        histogram->setHint(spread.x.field().help.section(". ", 0, 0));
        histogram->setData(axisOf({}, spread.x, spread.isRootScale, spread.xThreshold), spread.counts, true);
    }
}

} // namespace tiebreak

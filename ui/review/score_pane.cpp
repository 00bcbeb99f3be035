#include "ui/review/score_pane.h"

#include "ui/reports/chart_or_table.h"
#include "ui/review/score_card.h"
#include "widgets/key_cap.h"
#include "widgets/layouts.h"
#include "widgets/legend.h"
#include "widgets/plain_text.h"
#include "widgets/segments.h"
#include "widgets/text_label.h"

namespace tiebreak {
namespace {

constexpr std::size_t cardsOnPage = 3;

Legend* makeLegend(const Codebook& codebook)
{
    QStringList names;
    QStringList explanations;
    for (const Teacher& teacher : codebook.teachers) {
        names << teacher.label;
        explanations << teacher.help;
    }
    auto* legend = new Legend(names);
    legend->setToolTip(plainToolTip(explanations.join('\n').trimmed()));
    return legend;
}

} // namespace

ScorePane::ScorePane(Session& session, const Menus& menus, QWidget* parent) : QWidget(parent), session_(session)
{
    QBoxLayout* cards = row({}, 4);
    QStringList pageNames;
    std::optional<std::size_t> firstAsked;
    for (const ChartGroup& group : chartGroups(session.predictions().codebook())) {
        if (!firstAsked &&
            std::ranges::any_of(group, [&](QuestionIndex one) { return session.snapshot()->asked[one]; }))
            firstAsked = cards_.size();
        const QString title = titleOf(session.predictions().codebook(), group);
        if (cards_.size() % cardsOnPage == 0)
            pageNames << title;
        else
            pageNames.back() += " · " + title;
        cards_.push_back(new ScoreCard(session, group));
        cards->addWidget(cards_.back(), 1);
    }
    if (pageNames.size() > 3) {
        for (qsizetype page = 0; page < pageNames.size(); ++page)
            pageNames[page] = locale().toString(page + 1);
    }

    pages_ = new Segments(pageNames);
    turn_ = tiebreak::addAction(menus.viewOfRecord, this, {"view.charts", tr("More Chart&s"), Qt::Key_V},
                                [this, count = pageNames.size()] { showPage((page_ + 1) % count); });
    switcher_ = holding(row({new KeyCap(turn_), pages_}));
    const Codebook& codebook = session.predictions().codebook();
    auto* signs = new TextLabel(std::ranges::any_of(codebook.questions, &Question::hasThresholds)
                                    ? tr("bar: score   mark: answer   ┃ threshold   ✓ yours")
                                    : tr("bar: score   mark: answer   ✓ yours"),
                                theme::Tone::Muted);
    signs->setObjectName("charts.signs");
    signs->setMinimumWidth(1);
    setLayout(
        column({row({switcher_, Stretch{}, makeLegend(codebook), signs}, 6, {6, 0, 8, 0}), Grow{holding(cards)}}, 3));
    if (const auto* figure = findChild<ChartOrTable*>())
        figure->showWithChart(signs);

    connect(pages_, &Segments::clicked, this, &ScorePane::showPage);
    connect(&session.labeler, &Labeler::formChanged, this, &ScorePane::refresh);
    showPage(firstAsked.value_or(0) / cardsOnPage);
}

bool ScorePane::isShort() const
{
    constexpr std::size_t fewRows = 3;
    const std::vector<Question>& questions = session_.predictions().codebook().questions;
    return std::ranges::all_of(chartGroups(session_.predictions().codebook()), [&](const ChartGroup& group) {
        return group.size() <= fewRows && questions[group.front()].classes.size() <= fewRows;
    });
}

bool ScorePane::showsAll() const
{
    const int narrowestCard = 19 * fontMetrics().height();
    return cards_.size() <= cardsOnPage || width() >= narrowestCard * std::ssize(cards_);
}

void ScorePane::resizeEvent(QResizeEvent* /*event*/)
{
    showPage(page_);
}

void ScorePane::showPage(std::size_t page)
{
    page_ = page;
    pages_->setCurrent(page);
    turn_->setEnabled(!showsAll());
    switcher_->setVisible(!showsAll());
    for (std::size_t at = 0; at < cards_.size(); ++at)
        cards_[at]->setVisible(showsAll() || at / cardsOnPage == page);
    refresh();
}

void ScorePane::refresh()
{
    for (ScoreCard* card : cards_) {
        if (!card->isHidden())
            card->refresh();
    }
}

} // namespace tiebreak

#include "ui/disagreement/disagreement_page.h"

#include "app/analysis/disagreement/queues.h"
#include "app/analysis/stats/agreement.h"
#include "app/base/text.h"
#include "app/query/terms.h"
#include "ui/disagreement/answers_view.h"
#include "ui/disagreement/rates_pane.h"
#include "ui/disagreement/scores_view.h"
#include "ui/disagreement/sidings_view.h"
#include "ui/disagreement/slice_line.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTabWidget>

namespace tiebreak {

namespace {

QString noteOn(const RaterPair& pair)
{
    const auto isEither = [&](RaterKind kind) { return pair.first.kind == kind || pair.second.kind == kind; };
    if (pair.first.name == pair.second.name)
        return DisagreementPage::tr("Choose two different raters. Curators appear here once they have labeled.");
    if (isEither(RaterKind::Final) && isEither(RaterKind::Curator))
        return DisagreementPage::tr(
            "The final answer is made of the curators’ own, so this says nothing of reliability.");
    return DisagreementPage::tr(
        "Agreement says how alike they are, not who is right. Blue figures lead to their records.");
}

} // namespace

DisagreementPage::DisagreementPage(Session& session, QWidget* parent)
    : TabPage(session, parent),
      navigator_(session.navigator),
      first_(new QComboBox),
      second_(new QComboBox),
      table_(new ReportView),
      card_(new Card(table_, navigator_.snapshot()->index->source())),
      headline_(new SliceLine),
      views_{new AnswersView(navigator_.snapshot()), new ScoresView(navigator_.snapshot()),
             new SidingsView(navigator_.snapshot())}
{
    constexpr int mostRowsShown = 7;
    const auto rows = std::min(static_cast<int>(navigator_.snapshot()->codebook().questions.size()), mostRowsShown);
    table_->setObjectName("disagreement.overview");
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                           rows * table_->verticalHeader()->defaultSectionSize() + 1);
    first_->setObjectName("disagreement.first");
    second_->setObjectName("disagreement.second");
    first_->setAccessibleName(tr("First rater"));
    second_->setAccessibleName(tr("Second rater"));
    card_->addControl(holding(row({new TextLabel(tr("Compare")), first_, new TextLabel(tr("with")), second_})));

    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(views_[0], tr("&Answers"));
    tabs->addTab(views_[1], tr("&Scores"));
    tabs->addTab(views_[2], tr("&Whom curators side with"));
    setLayout(column({headline_, card_, Grow{tabs}}, 3));
    setFocusProxy(table_);

    for (PairView* view : views_)
        view->setEnabled(false);
    for (const LazyView* view : findChildren<LazyView*>()) {
        connect(view, &LazyView::queryChosen, this, &DisagreementPage::request);
        connect(view, &LazyView::failed, this, &DisagreementPage::failed);
    }
    connect(headline_, &SliceLine::slicesChanged, findChild<RatesPane*>(), &RatesPane::setSlices);
    for (QComboBox* chooser : {first_, second_}) {
        chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(chooser, &QComboBox::activated, this, &DisagreementPage::refresh);
    }
    connect(table_, &ReportView::queryChosen, this, &DisagreementPage::request);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { showQuestion(current.row()); });
    connect(&navigator_, &Navigator::viewChanged, this, &DisagreementPage::refresh);
    connect(&navigator_, &Navigator::reviewChanged, this, [this](const Change& change) {
        if (change.movesFigures())
            refresh();
    });
}

std::vector<Task*> DisagreementPage::tasks()
{
    std::vector<Task*> all{&comparing_};
    for (LazyView* view : findChildren<LazyView*>())
        all.push_back(&view->task());
    return all;
}

void DisagreementPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void DisagreementPage::listRaters()
{
    std::vector<Rater> raters = navigator_.snapshot()->raters();
    if (std::ranges::count(raters, RaterKind::Earlier, &Rater::kind) > 0)
        raters.push_back(navigator_.snapshot()->reference());
    for (QComboBox* chooser : {first_, second_}) {
        const QVariant chosen = chooser->currentData();
        chooser->clear();
        for (const Rater& rater : raters)
            chooser->addItem(rater.label, toQString(rater.name));
        const int usual = std::min(chooser == first_ ? 0 : 1, chooser->count() - 1);
        chooser->setCurrentIndex(chooser->findData(chosen) >= 0 ? chooser->findData(chosen) : usual);
    }
}

void DisagreementPage::refresh()
{
    if (!isVisible())
        return;
    listRaters();
    const SnapshotPtr& snapshot = navigator_.snapshot();
    const auto raterIn = [&](const QComboBox* chooser) {
        return snapshot->rater(chooser->currentData().toString().toStdString());
    };
    const RaterPair pair{snapshot, queryBehindMistakes(snapshot, navigator_.spec()), raterIn(first_), raterIn(second_)};
    comparing_.start([pair](const Progress& progress) { return compareAnswers(pair, progress); },
                     [this, pair](Overview overview) { showOverview(pair, std::move(overview)); }, onError());
}

void DisagreementPage::showOverview(const RaterPair& pair, Overview overview)
{
    pair_ = pair;
    overview_ = std::move(overview);
    card_->setTitle(pair.query.trimmed().isEmpty()
                        ? tr("%1 against %2, in all records").arg(pair.first.label, pair.second.label)
                        : tr("%1 against %2, in the records of your search").arg(pair.first.label, pair.second.label),
                    noteOn(pair));
    const auto kept = std::ranges::find(overview_.questions, question_);
    const int row = kept == overview_.questions.end() ? 0 : static_cast<int>(kept - overview_.questions.begin());
    table_->setTable(overview_.table, static_cast<int>(overview_.table.columns.size()) - 1);
    table_->setCurrentIndex(table_->model()->index(row, 0));
}

void DisagreementPage::showQuestion(int row)
{
    if (row < 0)
        return;
    question_ = overview_.questions[row];
    headline_->setTopic(pair_, {*question_},
                        tr("%1: where they differ most").arg(pair_.codebook().questions[*question_].label));
    for (PairView* view : views_) {
        view->setEnabled(true);
        view->setTopic({pair_, *question_, overview_.confusions[*question_]});
    }
}

void DisagreementPage::request(const QString& term)
{
    Q_EMIT recordsRequested(withTerm(pair_.query, term));
}

} // namespace tiebreak

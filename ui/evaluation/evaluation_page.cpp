#include "ui/evaluation/evaluation_page.h"

#include "app/analysis/disagreement/queues.h"
#include "app/analysis/evaluation/metric_tables.h"
#include "app/analysis/stats/model_versions.h"
#include "app/query/terms.h"
#include "ui/disagreement/rates_pane.h"
#include "ui/disagreement/slice_line.h"
#include "ui/evaluation/calibration_view.h"
#include "ui/evaluation/classes_view.h"
#include "ui/evaluation/curves_view.h"
#include "ui/evaluation/evaluation_chooser.h"
#include "ui/evaluation/versions_view.h"
#include "ui/evaluation/weighted_view.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTabWidget>

namespace tiebreak {

EvaluationPage::EvaluationPage(Session& session, QWidget* parent)
    : TabPage(session, parent),
      navigator_(session.navigator),
      chooser_(new EvaluationChooser(*navigator_.snapshot())),
      table_(new ReportView),
      card_(new Card(table_, navigator_.snapshot()->index->source())),
      basis_(TextLabel::paragraph()),
      cautions_(TextLabel::paragraph({}, theme::Tone::Warning)),
      untaken_(new QPushButton(tr("Leave Out Ta&ken Answers"))),
      check_(new QPushButton),
      headline_(new SliceLine),
      rates_(new RatesPane(navigator_.snapshot(), "evaluation")),
      tabs_(new QTabWidget)
{
    table_->setObjectName("evaluation.summary");
    basis_->setObjectName("evaluation.basis");
    cautions_->setObjectName("evaluation.cautions");
    card_->addControl(chooser_);
    addViews(navigator_.snapshot());
    auto* report = new QPushButton(tr("&Save a Report…"));
    QWidget* notes =
        holding(row({Grow{holding(column({basis_, cautions_}, 0))}, untaken_, check_, report}, 6, {8, 3, 6, 1}));
    useBaseBackground(notes);
    setLayout(column({column({card_, notes, headline_}, 0), Grow{tabs_, 100}, Stretch{}}, 3));
    for (QWidget* part : std::initializer_list<QWidget*>{table_, cautions_, untaken_, check_, headline_, tabs_})
        part->hide();

    connect(chooser_, &EvaluationChooser::changed, this, &EvaluationPage::refresh);
    connect(table_, &ReportView::queryChosen, this, &EvaluationPage::request);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { showRater(current.row()); });
    connect(report, &QPushButton::clicked, this, &EvaluationPage::reportRequested);
    connect(check_, &QPushButton::clicked, this, [this] { enterQueue(table_->currentIndex().row(), {}); });
    connect(untaken_, &QPushButton::clicked, this,
            [this] { navigator_.search(withTerm(navigator_.spec().query, withoutTakenTerm(board_->evaluation))); });
    connect(&navigator_, &Navigator::viewChanged, this, &EvaluationPage::refresh);
    connect(&navigator_, &Navigator::reviewChanged, this, [this](const Change& change) {
        if (change.movesFigures())
            refresh();
    });
}

void EvaluationPage::addViews(const SnapshotPtr& snapshot)
{
    const QString& source = snapshot->index->source();
    auto* versions = new VersionsView(source);
    auto* weighted = new WeightedView(source);
    tabs_->setObjectName("evaluation.tabs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(new ClassesView(source), tr("&Classes"));
    tabs_->addTab(rates_, tr("&Where it fails"));
    tabs_->addTab(new CurvesView(source), tr("C&urves and threshold"));
    tabs_->addTab(new CalibrationView(source), tr("Cal&ibration"));
    tabs_->addTab(versions, tr("Fi&xed and broken"));
    tabs_->addTab(weighted, tr("Weighte&d estimates"));
    for (const LazyView* view : tabs_->findChildren<LazyView*>() + QList<LazyView*>{headline_}) {
        connect(view, &LazyView::failed, this, &EvaluationPage::failed);
        if (view == weighted)
            connect(view, &LazyView::queryChosen, this, &EvaluationPage::recordsRequested);
        else
            connect(view, &LazyView::queryChosen, this, &EvaluationPage::request);
    }
    connect(headline_, &SliceLine::slicesChanged, rates_, &RatesPane::setSlices);
    connect(weighted, &WeightedView::auditRequested, this, &EvaluationPage::auditRequested);
    connect(versions, &VersionsView::brokenRequested, this,
            [this](Versions chosen) { enterQueue(chosen.newer, chosen.older); });
}

std::vector<Task*> EvaluationPage::tasks()
{
    std::vector<Task*> all{&evaluating_};
    for (LazyView* view : findChildren<LazyView*>())
        all.push_back(&view->task());
    return all;
}

Subject EvaluationPage::subject() const
{
    return chooser_->subject();
}

void EvaluationPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void EvaluationPage::refresh()
{
    if (!isVisible())
        return;
    const SnapshotPtr& snapshot = navigator_.snapshot();
    chooser_->listTruths(*snapshot);
    const EvaluationRequest wanted{queryBehindMistakes(snapshot, navigator_.spec()), chooser_->subject(),
                                   chooser_->truth(*snapshot)};
    evaluating_.start(
        [snapshot, wanted](const Progress& progress) {
            return std::make_shared<const Scoreboard>(snapshot, wanted, progress);
        },
        [this](ScoreboardPtr board) { showBoard(std::move(board)); }, onError());
}

void EvaluationPage::showBoard(ScoreboardPtr board)
{
    constexpr int mostRowsShown = 5;
    board_ = std::move(board);
    const Evaluation& evaluation = board_->evaluation;
    const std::vector<Rater>& raters = evaluation.raters();
    const bool hasFigures = evaluation.size() > 0 && !raters.empty();
    const QString verdict = describeAccuracy(*board_);
    const std::optional<Versions> versions = board_->usualVersions();
    card_->setTitle(verdict.isEmpty() ? describe(evaluation.codebook(), evaluation.subject()) : verdict,
                    versions && !verdict.isEmpty()
                        ? verdictOn(evaluation, *versions, changesBetween(evaluation, *versions))
                        : QString());
    QStringList basis{board_->description()};
    if (hasFigures && !evaluation.query().trimmed().isEmpty())
        basis << tr("Only the records of your search count.");
    if (evaluation.query() != navigator_.spec().query)
        basis << tr("The queue’s own filter is ignored.");
    basis_->show(basis.join(' '), hasFigures ? theme::Tone::Muted : theme::Tone::Plain);
    cautions_->setText(board_->cautions().join(' '));
    cautions_->setHidden(cautions_->text().isEmpty());
    untaken_->setVisible(board_->basis.taken > 0);
    const bool wasEmpty = table_->isHidden();
    for (QWidget* part : std::initializer_list<QWidget*>{table_, check_, headline_, tabs_})
        part->setVisible(hasFigures);
    setFocusProxy(hasFigures ? table_ : nullptr);
    if (!hasFigures)
        return;
    if (wasEmpty && window()->focusWidget() == this)
        table_->setFocus();

    table_->setTable(summaryTable(*board_));
    table_->setFixedHeight(
        table_->horizontalHeader()->sizeHint().height() +
        std::min(static_cast<int>(raters.size()), mostRowsShown) * table_->verticalHeader()->defaultSectionSize() + 1);
    // Until the curator chooses a rater, the newer of two versions is selected.
    const bool hasNewer = versions && areVersions(raters[versions->older].name, raters[versions->newer].name);
    const auto kept = std::ranges::find(raters, rater_, &Rater::name);
    const auto row = kept != raters.end() ? static_cast<std::size_t>(kept - raters.begin())
                     : hasNewer           ? versions->newer
                                          : 0;
    table_->setCurrentIndex(table_->model()->index(static_cast<int>(row), 0));

    const bool hasScores = evaluation.question().scoreCount() > 0;
    tabs_->setTabVisible(Curves, hasScores);
    tabs_->setTabVisible(Calibration, hasScores);
    tabs_->setTabVisible(Changed, versions.has_value());
    tabs_->setTabVisible(Weighted, !evaluation.snapshot()->samples.empty());
    if (2 * board_->basis.sampled > evaluation.size() && !std::exchange(hasLedToWeights_, true))
        tabs_->setCurrentIndex(Weighted);
}

void EvaluationPage::showRater(int row)
{
    if (row < 0)
        return;
    const Evaluation& evaluation = board_->evaluation;
    const RaterPair pair = evaluation.pairWith(row);
    rater_ = pair.first.name;
    check_->setText(tr("Check the &Mistakes of %1").arg(withoutMnemonics(pair.first.label)));
    check_->setVisible(board_->hasMistakeQueues() && board_->answers[row].wrong > 0);
    headline_->setTopic(pair, evaluation.pairSubject(), tr("Where %1 fails").arg(pair.first.label));
    rates_->setTopic(pair, evaluation.pairSubject(),
                     describe(evaluation.codebook(), evaluation.subject()) + " · " + pair.describe(evaluation.size()));
    for (MetricView* view : findChildren<MetricView*>())
        view->setBoard(board_, row);
}

void EvaluationPage::request(const QString& term)
{
    if (!evaluating_.isRunning())
        Q_EMIT recordsRequested(withTerm(board_->evaluation.query(), board_->evaluation.among(term)));
}

void EvaluationPage::enterQueue(std::size_t rater, std::optional<std::size_t> older)
{
    const Evaluation& evaluation = board_->evaluation;
    const SnapshotPtr& snapshot = navigator_.snapshot();
    const MistakeQueue mistakes{evaluation.pairSubject(), evaluation.raters()[rater].teacher,
                                older ? std::optional(evaluation.raters()[*older].teacher) : std::nullopt};
    navigator_.setSpec(withQueue(snapshot, navigator_.spec(), queueFor(snapshot, mistakes)),
                       Navigator::Landing::FirstRow);
    Q_EMIT queueEntered();
}

} // namespace tiebreak

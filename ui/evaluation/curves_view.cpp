#include "ui/evaluation/curves_view.h"

#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/curve_plot.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>

#include <cmath>

namespace tiebreak {
namespace {

QPointF onRoc(const Cut& cut, const Cut& all)
{
    return {shareOf(cut.falseAlarms, all.falseAlarms).value_or(0), shareOf(cut.found, all.found).value_or(0)};
}

QPointF onPrecisionCurve(const Cut& cut, const Cut& all)
{
    return {shareOf(cut.found, all.found).value_or(0), shareOf(cut.found, cut.read()).value_or(1)};
}

QString whyNoCurve(const Curve& curve, const QString& rater, const QString& className)
{
    if (curve.outline.empty())
        return CurvesView::tr(
                   "%1 has no scores for “%2” in these records, so there is no curve and no threshold to set.")
            .arg(rater, className);
    return (curve.ranking.all().found == 0
                ? CurvesView::tr(
                      "No record here is labeled “%1”, and a curve takes records both in a class and outside it.")
                : CurvesView::tr(
                      "Every record here is labeled “%1”, and a curve takes records both in a class and outside it."))
        .arg(className);
}

} // namespace

CurvesView::CurvesView(const QString& source)
    : class_(new QComboBox),
      classChooser_(holding(labeled(tr("Cl&ass"), class_))),
      threshold_(new QDoubleSpinBox),
      recall_(new QDoubleSpinBox),
      outcome_(TextLabel::paragraph()),
      table_(new ReportView),
      tableCard_(new Card(table_, source)),
      roc_(new CurvePlot),
      rocCard_(new Card(
          roc_, [this] { return curves_.empty() ? ReportTable() : curve().pointsTable(); }, source)),
      precision_(new CurvePlot),
      precisionCard_(
          new Card(precision_, [this] { return curves_.empty() ? ReportTable() : curve().pointsTable(); }, source))
{
    class_->setObjectName("evaluation.class");
    class_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    threshold_->setObjectName("evaluation.threshold");
    threshold_->setDecimals(6);
    threshold_->setRange(0, 1);
    threshold_->setSingleStep(0.01);
    recall_->setObjectName("evaluation.recall");
    recall_->setDecimals(1);
    recall_->setRange(0.1, 100);
    recall_->setValue(95);
    recall_->setSuffix(tr("%"));
    for (QDoubleSpinBox* number : {threshold_, recall_})
        number->setKeyboardTracking(false);
    outcome_->setObjectName("evaluation.outcome");
    table_->setObjectName("evaluation.cut");
    roc_->setObjectName("evaluation.roc");
    precision_->setObjectName("evaluation.precision");
    for (Card* card : {tableCard_, rocCard_, precisionCard_})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    tableCard_->layout()->addWidget(
        holding(row({TextLabel::paragraph(tr("Drag along a curve to move the threshold. One that is chosen on these "
                                             "records will look better here than on new ones."),
                                          theme::Tone::Muted)},
                    0, {8, 0, 8, 4})));
    controls_ = holding(row({labeled(tr("&Threshold"), threshold_), 8, labeled(tr("or &recall to reach"), recall_)}));
    figures_ = holding(row({Grow{tableCard_, 28}, Grow{rocCard_, 36}, Grow{precisionCard_, 36}}, 4));
    setLayout(
        column({row({classChooser_, controls_, Grow{outcome_}}, 14, {8, 4, 8, 0}), Grow{figures_, 100}, Stretch{}}, 4));

    connect(class_, &QComboBox::activated, this, &CurvesView::refresh);
    connect(threshold_, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { moveTo(static_cast<float>(value)); });
    connect(recall_, &QDoubleSpinBox::valueChanged, this, [this] {
        chosenThreshold_.reset();
        applyChoice();
    });
    for (const CurvePlot* plot : {roc_, precision_}) {
        // Each curve has one point before its first cut.
        connect(plot, &CurvePlot::pointPicked, this,
                [this](qsizetype point) { moveTo(curve().outline[std::max<qsizetype>(1, point) - 1].threshold); });
        connect(plot, &CurvePlot::markerChosen, this, [this] { choose(curve().reaching(cut_.threshold)); });
    }
    connect(table_, &ReportView::queryChosen, this, &CurvesView::choose);
    connectCards();
    controls_->hide();
    figures_->hide();
}

void CurvesView::listClasses()
{
    const Question& question = evaluation().question();
    const QVariant chosen = class_->currentData();
    class_->clear();
    for (ClassIndex index = 0; index < question.classes.size(); ++index) {
        if (evaluation().subject().classIndex.value_or(index) == index)
            class_->addItem(question.classes[index].label, static_cast<int>(index));
    }
    class_->setCurrentIndex(std::max(0, class_->findData(chosen)));
    classChooser_->setVisible(class_->count() > 1);
}

void CurvesView::refresh()
{
    listClasses();
    const std::pair wanted(board(), class_->currentData().toInt());
    if (wanted == computed_)
        return showCurves(std::move(curves_));
    // The curves on screen may be of other raters, so they must not be touched until the new ones are in.
    figures_->setEnabled(false);
    controls_->setEnabled(false);
    curves_.clear();
    computed_ = {};
    start([wanted](const Progress& progress) { return curvesOf(wanted.first->evaluation, wanted.second, progress); },
          [this, wanted](std::vector<Curve> curves) {
              computed_ = wanted;
              showCurves(std::move(curves));
          });
}

void CurvesView::showCurves(std::vector<Curve> curves)
{
    curves_ = std::move(curves);
    const bool hasCurve = curve().areas.rocAuc.has_value();
    for (QWidget* part : {controls_, figures_}) {
        part->setVisible(hasCurve);
        part->setEnabled(true);
    }
    if (!hasCurve) {
        outcome_->setText(whyNoCurve(curve(), raterLabel(), class_->currentText()));
        return;
    }
    const double prevalence = shareOf(curve().ranking.all().found, curve().ranking.all().read()).value();
    CurvePlot::Data roc{{tr("False alarm rate"), tr("Recall")}, {}, rater(), {0, 0, 1, 1}};
    CurvePlot::Data precision{
        {tr("Recall"), tr("Precision")}, {}, rater(), {0, prevalence, 1, prevalence}, Qt::AlignLeft};
    for (std::size_t at = 0; at < curves_.size(); ++at) {
        const Curve& one = curves_[at];
        const auto label = [&](std::optional<double> area) {
            return tr("%1: %2").arg(evaluation().raters()[at].label,
                                    area ? formatScore(*area) : ReportCell::ofMissing(one.areas.reason).text);
        };
        QPolygonF& rocPoints = roc.series.emplace_back(label(one.areas.rocAuc)).points;
        QPolygonF& precisionPoints = precision.series.emplace_back(label(one.areas.averagePrecision)).points;
        if (!one.areas.rocAuc)
            continue;
        rocPoints << QPointF(0, 0);
        precisionPoints << QPointF(0, onPrecisionCurve(one.outline.front(), one.ranking.all()).y());
        for (const Cut& cut : one.outline) {
            rocPoints << onRoc(cut, one.ranking.all());
            precisionPoints << onPrecisionCurve(cut, one.ranking.all());
        }
    }
    roc_->setData(std::move(roc));
    precision_->setData(std::move(precision));
    rocCard_->setTitle(tr("ROC curve"), tr("with the area under it"));
    precisionCard_->setTitle(tr("Precision and recall"), tr("with the average precision"));
    for (Card* card : {rocCard_, precisionCard_})
        card->setCaption(class_->currentText() + " · " + caption());
    applyChoice();
}

void CurvesView::moveTo(float threshold)
{
    chosenThreshold_ = threshold;
    applyChoice();
}

void CurvesView::applyChoice()
{
    const ScoreRanking& ranking = curve().ranking;
    // The box has one decimal, and dividing a whole number gives the share that --recall would parse.
    cut_ = chosenThreshold_ ? ranking.at(*chosenThreshold_)
                            : ranking.atRecall(std::round(10 * recall_->value()) / 1000).value();
    const QSignalBlocker thresholdBlocker(threshold_);
    const QSignalBlocker recallBlocker(recall_);
    threshold_->setValue(cut_.threshold);
    if (chosenThreshold_)
        recall_->setValue(100 * onRoc(cut_, ranking.all()).y());
    const qsizetype nearest =
        std::ranges::count_if(curve().outline, [this](const Cut& cut) { return cut.threshold >= cut_.threshold; });
    roc_->setMarker(onRoc(cut_, ranking.all()), nearest);
    precision_->setMarker(onPrecisionCurve(cut_, ranking.all()), nearest);
    outcome_->setText(curve().describe(cut_));
    table_->setTable(curve().outcomeTable(cut_));
    tableCard_->setTitle(raterLabel(),
                         ranking.all().read() < evaluation().size()
                             ? tr("on the %1 records with this score").arg(formatCount(ranking.all().read()))
                             : QString());
}

} // namespace tiebreak

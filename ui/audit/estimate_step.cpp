#include "ui/audit/estimate_step.h"

#include "app/analysis/audit/progress_tables.h"
#include "ui/audit/estimate_pane.h"
#include "ui/audit/threshold_bar.h"
#include "ui/common/class_chooser.h"
#include "ui/common/preferences.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QTabWidget>

namespace tiebreak {

EstimateStep::EstimateStep(Session& session)
    : Step(session),
      class_(new ClassChooser),
      field_(new QComboBox),
      group_(new QComboBox),
      cautions_(TextLabel::paragraph({}, theme::Tone::Warning)),
      tabs_(new QTabWidget),
      prevalence_(new EstimatePane(session.source())),
      teachers_(new EstimatePane(session.source())),
      byGroup_(new EstimatePane(session.source())),
      threshold_(new ThresholdBar),
      decisions_(TextLabel::paragraph({}, theme::Tone::Muted)),
      byQuestion_(new ReportView),
      byStratum_(new ReportView),
      byStratumCard_(makeCard(byStratum_, {}))
{
    prevalence_->table()->setObjectName("audit.prevalence");
    teachers_->table()->setObjectName("audit.teachers");
    byGroup_->table()->setObjectName("audit.groups");
    byStratum_->setObjectName("audit.agreement");
    for (const Field& field : groupingFields(session.snapshot()))
        field_->addItem(field.label, field.name);
    for (QComboBox* chooser : {field_, group_}) {
        chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        chooser->setMinimumContentsLength(16);
        chooser->setEnabled(field_->count() > 0);
    }
    auto* interval = new QComboBox;
    interval->setObjectName("audit.interval");
    interval->addItems({describe(IntervalKind::Melded), describe(IntervalKind::KornGraubard)});
    interval->setCurrentIndex(static_cast<int>(preferences::leadingInterval()));
    interval->setToolTip(plainToolTip(tr("The interval that leads in tables, plots and the report. The melded one is "
                                         "wider, and safer for a rare class. Korn and Graubard’s is better known.")));
    connect(interval, &QComboBox::activated, this, [this](int kind) {
        preferences::setLeadingInterval(static_cast<IntervalKind>(kind));
        Q_EMIT intervalChosen();
    });
    tabs_->setDocumentMode(true);
    tabs_->addTab(prevalence_, tr("&Prevalence"));
    tabs_->addTab(holding(column({Grow{teachers_}, row({decisions_}, 0, {8, 2, 8, 0}), threshold_}, 2)),
                  tr("&Teachers"));
    tabs_->addTab(byGroup_, tr("&Groups"));
    tabs_->addTab(
        holding(column(
            {makeCard(byQuestion_, tr("Agreement between coders"),
                      tr("Before adjudication, and without weights. It says how alike they are, not who is right.")),
             byStratumCard_},
            4)),
        tr("&Agreement"));
    tabs_->setTabVisible(Teachers, !session.codebook().teachers.empty());
    tabs_->setTabVisible(Groups, field_->count() > 0);
    setLayout(column({column({row({labeled(tr("&Class"), class_), 10, labeled(tr("Groups &by"), field_), 10,
                                   labeled(tr("&Within"), group_), 10, labeled(tr("&Interval"), interval), Stretch{}}),
                              cautions_},
                             4, {8, 2, 8, 0}),
                      Grow{tabs_}},
                     4));
    setFocusProxy(class_);

    connect(class_, &QComboBox::activated, this, &EstimateStep::estimate);
    connect(group_, &QComboBox::activated, this, &EstimateStep::estimate);
    connect(field_, &QComboBox::activated, this, &EstimateStep::listGroups);
    connect(tabs_, &QTabWidget::currentChanged, this, &EstimateStep::estimate);
    connect(threshold_, &ThresholdBar::changed, this, &EstimateStep::estimate);
    for (EstimatePane* pane : {prevalence_, teachers_, byGroup_})
        connect(pane->table(), &ReportView::queryChosen, this, &Step::recordsRequested);
}

StepStatus EstimateStep::status() const
{
    return {tr("%1 of %2 final").arg(formatCount(studyProgress().settled()), formatCount(study()->sample().drawn())),
            studyProgress().waitingForCoders() + studyProgress().inConflict == 0};
}

std::optional<Subject> EstimateStep::subject() const
{
    return study() && sampleName_ == study()->sample().name ? std::optional(class_->subject()) : std::nullopt;
}

QString EstimateStep::groupField() const
{
    return field_->currentData().toString();
}

void EstimateStep::refresh()
{
    if (!study())
        return;
    class_->list(*study()->snapshot());
    if (std::exchange(sampleName_, study()->sample().name) != study()->sample().name)
        class_->choose(mainSubject(*study()));
    cautions_->setText(asLines(cautionsOn(*study(), studyProgress())).text().replace('\n', ' '));
    cautions_->setVisible(!cautions_->text().isEmpty());
    listGroups();
}

void EstimateStep::listGroups()
{
    listing_.start(
        [study = study(), field = groupField()](const Progress& progress) {
            return field.isEmpty() ? std::vector<Subgroup>() : subgroupsOf(*study, field, progress);
        },
        [this](std::vector<Subgroup> groups) {
            groups_ = std::move(groups);
            const QVariant chosen = group_->currentData();
            group_->clear();
            group_->addItem(tr("All records"));
            for (const Subgroup& group : groups_)
                group_->addItem(group.label, group.query);
            group_->setCurrentIndex(std::max(0, group_->findData(chosen)));
            estimate();
        },
        onError());
}

void EstimateStep::estimate()
{
    if (!study())
        return;
    const StudyPtr shown = study();
    const Subject chosen = class_->subject();
    const Codebook& codebook = shown->codebook();
    const auto tab = static_cast<Tab>(tabs_->currentIndex());
    group_->setEnabled(field_->count() > 0 && (tab == Prevalence || tab == Teachers));
    const QString group = group_->isEnabled() ? group_->currentData().toString() : QString();
    const auto show = [&](EstimatePane* pane, const QString& title, const auto& work) {
        const Count resolved = shown->resolvedCount(chosen.question);
        const QString note =
            tr("Estimates are weighted, and counts are not. %1 of %2 drawn records have a final answer.")
                .arg(formatCount(resolved), formatCount(shown->sample().drawn()));
        QStringList coders;
        for (const Rater& coder : shown->coders())
            coders << coder.label;
        const QString basis = tr("weighted, from the sample “%1” as coded by %2 · n = %3 in the whole sample")
                                  .arg(shown->sample().name, coders.join(", "), formatCount(resolved));
        task().start(
            work,
            [=, within = group.isEmpty() ? title : tr("%1, within %2").arg(title, group_->currentText())](
                EstimateTable estimates) { pane->setEstimates(within, note, basis, std::move(estimates)); },
            onError());
    };

    switch (tab) {
    case Prevalence:
        show(prevalence_, codebook.questions[chosen.question].label, [=](const Progress& progress) {
            return prevalenceByClass(*shown, classesOf(shown->codebook(), chosen.question), group, progress);
        });
        break;
    case Teachers: {
        threshold_->setSubject(shown->snapshot(), chosen);
        decisions_->setText(explainDecisions(shown->snapshot(), chosen));
        std::vector<Predictor> predictors = allPredictors(shown->snapshot(), chosen);
        if (const auto tried = threshold_->predictor())
            predictors.push_back(*tried);
        show(teachers_, describe(codebook, chosen),
             [=](const Progress& progress) { return accuracyInFull(*shown, chosen, predictors, group, progress); });
        break;
    }
    case Groups:
        show(byGroup_, describe(codebook, chosen), [=, groups = groups_](const Progress& progress) {
            return prevalenceByGroup(*shown, chosen, groups, progress);
        });
        break;
    case Coders:
        task().start(
            [=](const Progress&) { return std::pair(agreementByQuestion(*shown), agreementByStratum(*shown, chosen)); },
            [this, title = tr("%1, by stratum").arg(describe(codebook, chosen))](
                const std::pair<ReportTable, ReportTable>& tables) {
                byQuestion_->setTable(tables.first);
                byStratum_->setTable(tables.second);
                byStratumCard_->setTitle(title);
            },
            onError());
    }
}

} // namespace tiebreak

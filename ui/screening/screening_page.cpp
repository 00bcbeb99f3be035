#include "ui/screening/screening_page.h"

#include "app/base/text.h"
#include "app/review/pair_commands.h"
#include "ui/screening/duplicates_step.h"
#include "ui/screening/flow_step.h"
#include "ui/screening/searches_step.h"
#include "ui/screening/stage_step.h"
#include "ui/screening/studies_step.h"
#include "widgets/layouts.h"
#include "widgets/step_button.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QPointer>
#include <QStackedWidget>

namespace tiebreak {

ScreeningPage::ScreeningPage(Session& session, const Menus& menus, const std::function<Rows()>& selectedRows,
                             QWidget* parent)
    : TabPage(session, parent),
      workspace_(parent),
      strip_(row({}, 4, {6, 0, 6, 0})),
      pages_(new QStackedWidget),
      dealing_(session.review),
      tasks_{{&counting_, tr("Counting…")}, {&dealing_, tr("Assigning…")}}
{
    const bool hasStages = isScreeningReview(*session.review.snapshot());
    auto* menu = new QMenu(hasStages ? tr("S&creening") : tr("Dupli&cates"), parent);
    menus.edit->addMenu(menu);
    const MenuSection ofSteps = MenuSection::appendedTo(menu);
    if (hasStages) {
        searches_ = new SearchesStep(session);
        addStep(searches_, ofSteps, {"screening.searches", tr("Se&arches")});
        tasks_.emplace_back(&searches_->task(), tr("Adding…"));
    }
    addStep(new DuplicatesStep(session, menu), ofSteps, {"screening.duplicates", tr("&Duplicates")});
    if (hasStages) {
        addStages(ofSteps);
        addStep(new StudiesStep(session), ofSteps, {"screening.studies", tr("Studi&es")});
    }
    if (screeningFlag(session.codebook())) {
        auto* flow = new FlowStep(session);
        addStep(flow, menus.source, {"file.flow", tr("PRISM&A Flow")});
        tasks_.emplace_back(&flow->task(), tr("Exporting…"));
    }
    menu->addSeparator();
    addSelectionActions(menu, selectedRows);
    if (!hasStages)
        strip_->addStretch(4);
    setLayout(column({strip_, Grow{pages_}}));
    showStep(steps_.front().first);
    isStepChosen_ = false;

    connect(&session.review, &LiveReview::stateChanged, this, [this](const Change& change) {
        using enum Change::Aspect;
        if (change.touches(Labels | Screening))
            deal();
        if (change.touches(Labels | Screening | Assignments | Source))
            refresh();
    });
}

void ScreeningPage::addStep(ScreeningStep* step, const MenuSection& section, ActionSpec spec)
{
    if (searches_)
        spec.key = QString("Alt+%1").arg(steps_.size() + 1);
    auto* button = new StepButton(static_cast<int>(steps_.size()) + 1, step->name());
    button->setObjectName("step." + spec.id);
    tiebreak::addAction(section, workspace_, spec, [this, step] {
        showStep(step);
        Q_EMIT wanted();
    });
    connect(button, &StepButton::toggled, this, [this, step](bool isOn) {
        if (isOn)
            showStep(step);
    });
    connect(step, &ScreeningStep::informed, this, &ScreeningPage::informed);
    connect(step, &ScreeningStep::failed, this, &ScreeningPage::failed);
    connect(step, &ScreeningStep::recordsRequested, this, &ScreeningPage::recordsRequested);
    strip_->addWidget(button, 1);
    pages_->addWidget(step);
    steps_.emplace_back(step, button);
}

void ScreeningPage::addStages(const MenuSection& section)
{
    for (const Stage stage : stages) {
        StageStep* step = stages_[stage] = new StageStep(session(), stage);
        addStep(step, section,
                {step->objectName(), stage == Stage::Abstract ? tr("&Titles and Abstracts") : tr("&Full Texts")});
        tasks_.emplace_back(&step->task(), tr("Working…"));
        connect(step, &StageStep::screeningRequested, this, &ScreeningPage::screeningRequested);
        connect(step, &StageStep::adjudicationRequested, this, &ScreeningPage::adjudicationRequested);
        connect(step, &StageStep::teamRequested, this,
                [this, stage] { Q_EMIT teamRequested(toQString(keyOf(stage))); });
    }
}

void ScreeningPage::addSelectionActions(QMenu* menu, const std::function<Rows()>& selectedRows)
{
    const auto decide = [this, selectedRows](bool isSame) {
        session().review.change(
            [shown = session().snapshot(), rows = selectedRows(), isSame, curator = session().labeler.curator()](
                Review& review) { review.submit(decisionOn(*shown, Bond::Work, rows, isSame, curator)); },
            [isSame, self = QPointer(this)](bool isStored) {
                if (self && isStored)
                    Q_EMIT self->informed(isSame ? tr("The selected records now count as one work.")
                                                 : tr("The selected records now count as works of their own."));
            });
    };
    for (QAction* action :
         {tiebreak::addAction(menu, workspace_, {"selection.same", tr("&Join the Selected Records")},
                              [=] { decide(true); }),
          tiebreak::addAction(menu, workspace_, {"selection.distinct", tr("Pa&rt the Selected Records")},
                              [=] { decide(false); })})
        action->setEnabled(session().review.isWritable());
}

void ScreeningPage::showStep(ScreeningStep* step)
{
    StepButton* button = std::ranges::find(steps_, step, &std::pair<ScreeningStep*, StepButton*>::first)->second;
    isStepChosen_ = true;
    button->setChecked(true);
    pages_->setCurrentWidget(step);
    setFocusProxy(button);
    if (isVisible())
        setFocus();
}

void ScreeningPage::showStage(Stage stage)
{
    showStep(stages_.at(stage));
}

void ScreeningPage::takeDropped(const QStringList& paths)
{
    if (std::ranges::all_of(paths, [](const QString& path) { return isPdfPath(path) || QFileInfo(path).isDir(); })) {
        showStage(Stage::FullText);
        stages_.at(Stage::FullText)->matchPdfsIn(paths);
    } else {
        showStep(searches_);
        searches_->offerToAdd(paths);
    }
}

void ScreeningPage::showEvent(QShowEvent* /*event*/)
{
    deal();
    refresh();
}

void ScreeningPage::deal()
{
    if (!isVisible() || !searches_ || !session().review.isWritable())
        return;
    dealing_.change([](Review& review, const Progress& progress) { review.submit(DealStages(), progress); }, [] {},
                    onError());
}

void ScreeningPage::refresh()
{
    if (counting_.postponeIfRunning() || !isVisible())
        return;
    counting_.start(
        [snapshot = session().review.snapshot()](const Progress& progress) {
            return std::make_shared<const ScreeningState>(snapshot, progress);
        },
        [this](const ScreeningStatePtr& state) { showState(state); }, onError());
}

void ScreeningPage::showState(const ScreeningStatePtr& state)
{
    for (const auto& [step, button] : steps_) {
        const StepStatus status = step->showState(state);
        button->setStatus(status);
        if (!isStepChosen_ && (!status.isDone || step == steps_.back().first))
            showStep(step);
    }
}

bool isPdfPath(const QString& path)
{
    return path.endsWith(".pdf", Qt::CaseInsensitive);
}

} // namespace tiebreak

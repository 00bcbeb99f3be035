#include "ui/audit/audit_page.h"

#include "ui/audit/adjudication_step.h"
#include "ui/audit/coding_step.h"
#include "ui/audit/design_step.h"
#include "ui/audit/estimate_step.h"
#include "ui/audit/report_step.h"
#include "ui/audit/sharing_step.h"
#include "ui/common/preferences.h"
#include "widgets/layouts.h"
#include "widgets/step_button.h"

#include <QComboBox>
#include <QMenu>
#include <QStackedWidget>

namespace tiebreak {

AuditPage::AuditPage(Session& session, const Menus& menus, QWidget* parent)
    : TabPage(session, parent),
      samples_(new QComboBox),
      sampleChooser_(holding(labeled(tr("&Sample"), samples_))),
      pages_(new QStackedWidget),
      sharing_(new SharingStep(session))
{
    auto* menu = new QMenu(tr("Audit Ste&p"), this);
    // A screening review has numbered steps of its own.
    if (!session.codebook().screening)
        menus.modes.add(menu->menuAction());
    auto* design = new DesignStep(session);
    auto* estimates = new EstimateStep(session);
    report_ = new ReportStep(session, *estimates);
    for (Step* step : std::initializer_list<Step*>{design, new CodingStep(session), sharing_,
                                                   new AdjudicationStep(session), estimates, report_})
        addStep(step, menu);

    QBoxLayout* strip = row({}, 4, {6, 0, 6, 0});
    for (StepButton* button : buttons_)
        strip->addWidget(button, 1);
    strip->addWidget(sampleChooser_);
    samples_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    sampleChooser_->hide();
    setLayout(column({strip, Grow{pages_}}));
    showStep(0);

    const auto choose = [this](const QString& name) {
        preferences::setSampleIn(this->session().source(), name);
        refresh();
    };
    connect(design, &DesignStep::sampleAdded, this, choose);
    connect(estimates, &EstimateStep::intervalChosen, this, &AuditPage::refresh);
    connect(report_, &Step::succeeded, this, [this] { buttons_.back()->setStatus(report_->status()); });
    connect(samples_, &QComboBox::textActivated, this, choose);
    connect(&session.review, &LiveReview::stateChanged, this, [this](const Change& change) {
        if (change.movesFigures() || change.touches(Change::Aspect::Merges))
            refresh();
    });
}

void AuditPage::addStep(Step* step, QMenu* menu)
{
    const int number = static_cast<int>(steps_.size()) + 1;
    auto* button = new StepButton(number, step->name());
    button->setObjectName(QString("audit.step.%1").arg(number));
    if (!session().codebook().screening) {
        tiebreak::addAction(menu, this, {button->objectName(), step->name(), QString("Alt+%1").arg(number)},
                            [this, button] {
                                Q_EMIT wanted();
                                button->click();
                                setFocus();
                            })
            ->setEnabled(!session().isPreview());
    }
    connect(button, &StepButton::toggled, this, [this, at = steps_.size()](bool isOn) {
        if (isOn)
            showStep(at);
    });
    connect(step, &Step::succeeded, this, &AuditPage::succeeded);
    connect(step, &Step::failed, this, &AuditPage::failed);
    connect(step, &Step::modeRequested, this, &AuditPage::modeRequested);
    connect(step, &Step::recordsRequested, this, &AuditPage::recordsRequested);
    pages_->addWidget(step);
    steps_.push_back(step);
    buttons_.push_back(button);
}

std::vector<std::pair<Task*, QString>> AuditPage::tasks()
{
    std::vector<std::pair<Task*, QString>> all{{&report_->saving(), tr("Exporting…")},
                                               {&sharing_->packing(), tr("Exporting…")},
                                               {&counting_, tr("Counting…")}};
    for (Step* step : steps_)
        all.emplace_back(&step->task(), tr("Estimating…"));
    return all;
}

std::size_t AuditPage::step() const
{
    return pages_->currentIndex();
}

void AuditPage::showEstimates()
{
    showStep(pages_->indexOf(findChild<EstimateStep*>()));
}

void AuditPage::showStepOf(Mode mode)
{
    pages_->setCurrentWidget(mode == Mode::Adjudicating ? static_cast<Step*>(findChild<AdjudicationStep*>())
                                                        : findChild<CodingStep*>());
    showStep(pages_->currentIndex());
}

void AuditPage::showStep(std::size_t step)
{
    buttons_[step]->setChecked(true);
    pages_->setCurrentWidget(steps_[step]);
    setFocusProxy(buttons_[step]);
}

void AuditPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void AuditPage::refresh()
{
    if (!isVisible())
        return;
    const SnapshotPtr snapshot = session().review.snapshot();
    samples_->clear();
    for (const Sample& sample : snapshot->samples)
        samples_->addItem(sample.name);
    samples_->setCurrentText(preferences::sampleIn(session().source()));
    sampleChooser_->setVisible(samples_->count() > 1);
    counting_.start(
        [snapshot, name = samples_->currentText(), leading = preferences::leadingInterval()](const Progress& progress) {
            if (name.isEmpty())
                return StudyState();
            const auto study = std::make_shared<const Study>(snapshot, name, progress, leading);
            return StudyState{study, progressOf(*study)};
        },
        [this](const StudyState& state) { showState(state); }, onError());
}

void AuditPage::showState(const StudyState& state)
{
    for (std::size_t at = 0; at < steps_.size(); ++at) {
        steps_[at]->setState(state);
        const StepStatus status =
            state.study ? steps_[at]->status() : StepStatus{at == 0 ? tr("Start here") : QString()};
        buttons_[at]->setStatus(status);
        buttons_[at]->setEnabled(state.study || at == 0 || steps_[at] == sharing_);
    }
    if (!buttons_[pages_->currentIndex()]->isEnabled())
        showStep(0);
}

} // namespace tiebreak

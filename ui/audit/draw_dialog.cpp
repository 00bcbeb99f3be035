#include "ui/audit/draw_dialog.h"

#include "app/analysis/audit/progress_tables.h"
#include "ui/audit/sample_options.h"
#include "ui/audit/strata_editor.h"
#include "ui/common/class_chooser.h"
#include "ui/common/task_meter.h"
#include "widgets/keys.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/push_button.h"
#include "widgets/text_label.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>

namespace tiebreak {
namespace {

int usualMinimum(int size)
{
    return std::clamp(size / 10, size < 10 ? 1 : 2, 30);
}

} // namespace

DrawDialog::DrawDialog(LiveReview& review, QWidget* parent)
    : FormDialog(tr("Draw a Sample"), tr("&Draw"), parent),
      snapshot_(review.snapshot()),
      options_(new SampleOptions(*snapshot_)),
      target_(new ClassChooser),
      frame_(new QLineEdit),
      strata_(new StrataEditor),
      size_(new QSpinBox),
      allocation_(new QComboBox),
      minimum_(new QSpinBox),
      summary_(TextLabel::paragraph()),
      drawing_(review)
{
    constexpr Count usualSize = 1000;
    const Count records = snapshot_->index->rowCount();
    const Count size = std::clamp<Count>(records / 10, std::min<Count>(records, 20), usualSize);
    target_->list(*snapshot_);
    frame_->setPlaceholderText(tr("all records; or a search, such as year>=2020"));
    size_->setRange(1, largestSample);
    size_->setValue(static_cast<int>(size));
    minimum_->setObjectName("draw.minimum");
    minimum_->setRange(1, largestSample);
    minimum_->setValue(usualMinimum(size_->value()));
    for (const Allocation allocation :
         {Allocation::Proportional, Allocation::Equal, Allocation::Neyman, Allocation::Manual})
        allocation_->addItem(describe(allocation));
    allocation_->setToolTip(plainToolTip(
        tr("Neyman’s rule draws more where the teachers’ scores leave more doubt about the class of most interest.")));
    if (!scoringTeachers(*snapshot_, target_->subject()).empty())
        allocation_->setCurrentIndex(static_cast<int>(Allocation::Neyman));
    arrange();
    suggest();

    connect(options_, &SampleOptions::changed, this, &DrawDialog::plan);
    connect(target_, &QComboBox::activated, this, [this] { hasOwnStrata_ ? plan() : suggest(); });
    connect(frame_, &QLineEdit::textEdited, this, &DrawDialog::plan);
    connect(allocation_, &QComboBox::activated, this, &DrawDialog::plan);
    // The minimum follows the size until the user sets it.
    connect(size_, &QSpinBox::valueChanged, this, [this, before = size_->value()](int now) mutable {
        if (minimum_->value() == usualMinimum(std::exchange(before, now)))
            minimum_->setValue(usualMinimum(now));
    });
    for (QSpinBox* number : {size_, minimum_})
        connect(number, &QSpinBox::valueChanged, this, &DrawDialog::plan);
    connect(strata_, &StrataEditor::edited, this, [this] {
        hasOwnStrata_ = true;
        plan();
    });
}

void DrawDialog::arrange()
{
    strata_->setObjectName("draw.strata");
    size_->setObjectName("draw.size");
    summary_->setObjectName("draw.summary");

    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    strata_->setMinimumSize(QSize(56, 11) * fontMetrics().height());
    auto* meter = new TaskMeter;
    meter->watch(planning_, tr("Counting…"));
    meter->watch(drawing_, tr("Drawing…"));
    setContent(column(
        {options_, row({labeled(tr("Class of most &interest"), target_), 8, labeled(tr("&From"), frame_)}), strata_,
         row({makeButton(tr("&Add a Stratum"), this, [this] { strata_->addStratum(); }),
              makeButton(tr("&Remove"), this, [this] { strata_->removeCurrent(); }),
              makeButton(tr("Move &Up"), this, [this] { strata_->moveCurrentUp(); }),
              makeButton(tr("Su&ggest"), this, [this] { suggest(); }), 6,
              new TextLabel(tr("A record is in the first stratum whose query it matches."), theme::Tone::Muted),
              Stretch{}}),
         row({labeled(tr("&Size"), size_), 8, labeled(tr("A&llocate"), allocation_), 8,
              labeled(tr("&Minimum in each stratum"), minimum_), Stretch{}, meter}),
         summary_},
        10));
}

void DrawDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter finishes typing a query or a number, so it must not also draw the sample.
    if (pressedKey(*event) != Qt::Key_Return)
        FormDialog::keyPressEvent(event);
}

SampleRequest DrawDialog::request() const
{
    Sample design = options_->design();
    design.frame = frame_->text().trimmed();
    design.strata = strata_->strata();
    design.allocation = static_cast<Allocation>(allocation_->currentIndex());
    design.minimum = minimum_->value();
    design.target = keyOf(snapshot_->codebook(), target_->subject());
    return {design, static_cast<Count>(size_->value())};
}

void DrawDialog::suggest()
{
    strata_->setStrata(suggestStrata(snapshot_, target_->subject()));
    hasOwnStrata_ = false;
    plan();
}

void DrawDialog::plan()
{
    planning_.start([snapshot = snapshot_,
                     wanted = request()](const Progress& progress) { return planSample(snapshot, wanted, progress); },
                    [this](const SamplePlan& planned) { showPlan(planned); },
                    [this](const Error& error) { showPlan({{}, error.message()}); });
}

void DrawDialog::showPlan(const SamplePlan& plan)
{
    const bool isManual = request().design.allocation == Allocation::Manual;
    strata_->showCounts(plan.sample.strata, isManual);
    size_->setEnabled(!isManual);
    minimum_->setEnabled(!isManual);
    const Message objection = plan.objection.isEmpty() ? checkSampleName(*snapshot_, plan.sample.name) : plan.objection;
    acceptButton()->setEnabled(objection.isEmpty());
    if (objection.isEmpty())
        summary_->show(tr("%1 of %2 records will be drawn.")
                               .arg(formatCount(plan.sample.drawn()), formatCount(plan.sample.frameSize())) +
                           ' ' + plan.outlook.value().describe(),
                       theme::Tone::Plain);
    else
        summary_->show(objection.text(), theme::Tone::Danger);
}

void DrawDialog::accept()
{
    if (drawing_.isRunning())
        return;
    drawing_.change(
        [snapshot = snapshot_, wanted = request()](Review& review, const Progress& progress) {
            review.submit(StoreSample{snapshot->index, drawSample(snapshot, wanted, progress)});
            return wanted.design.name;
        },
        [this](const QString& name) {
            Q_EMIT drawn(name);
            FormDialog::accept();
        },
        [this](const Error& error) { summary_->show(error.text(), theme::Tone::Danger); });
}

} // namespace tiebreak

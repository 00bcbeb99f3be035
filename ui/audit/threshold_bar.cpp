#include "ui/audit/threshold_bar.h"

#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QSlider>

namespace tiebreak {
namespace {

/// The slider moves on a square-root scale, as rare classes have low thresholds.
constexpr int sliderSteps = 100;

} // namespace

ThresholdBar::ThresholdBar(QWidget* parent)
    : QWidget(parent), teacher_(new QComboBox), slider_(new QSlider(Qt::Horizontal)), threshold_(new QDoubleSpinBox)
{
    teacher_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    slider_->setObjectName("audit.threshold");
    slider_->setAccessibleName(tr("Cut-off"));
    slider_->setRange(0, sliderSteps);
    slider_->setFixedWidth(16 * fontMetrics().height());
    threshold_->setAccessibleName(tr("Cut-off"));
    threshold_->setDecimals(3);
    threshold_->setRange(0, 1);
    threshold_->setSingleStep(0.01);
    auto* note = new TextLabel(tr("A cut-off that is chosen on this sample will look better here than it is."),
                               theme::Tone::Muted);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(
        row({labeled(tr("Try another cut-&off for"), teacher_), slider_, threshold_, 6, Grow{note}}, 6, {8, 2, 8, 2}));

    connect(teacher_, &QComboBox::activated, this, [this] {
        showOwnThreshold();
        Q_EMIT changed();
    });
    connect(slider_, &QSlider::valueChanged, this, [this](int step) {
        const QSignalBlocker blocker(threshold_);
        threshold_->setValue(std::pow(static_cast<double>(step) / sliderSteps, 2));
        Q_EMIT changed();
    });
    connect(threshold_, &QDoubleSpinBox::valueChanged, this, [this] {
        placeSlider();
        Q_EMIT changed();
    });
}

void ThresholdBar::setSubject(const SnapshotPtr& snapshot, Subject subject)
{
    snapshot_ = snapshot;
    if (std::exchange(subject_, subject) == subject)
        return;
    teachers_ = scoringTeachers(*snapshot, subject);
    teacher_->clear();
    for (const Rater& teacher : teachers_)
        teacher_->addItem(teacher.label);
    setVisible(!teachers_.empty());
    if (!teachers_.empty())
        showOwnThreshold();
}

void ThresholdBar::showOwnThreshold()
{
    const Subject subject = subject_.value();
    const AnswerClass& scored = snapshot_->codebook().questions[subject.question].classes[subject.classIndex.value()];
    const QSignalBlocker blocker(threshold_);
    threshold_->setValue(scored.thresholds[teachers_[teacher_->currentIndex()].teacher].value_or(0.5F));
    ownThreshold_ = threshold_->value();
    placeSlider();
}

void ThresholdBar::placeSlider()
{
    const QSignalBlocker blocker(slider_);
    slider_->setValue(qRound(std::sqrt(threshold_->value()) * sliderSteps));
}

std::optional<Predictor> ThresholdBar::predictor() const
{
    if (teachers_.empty() || threshold_->value() == ownThreshold_)
        return std::nullopt;
    return atThreshold(snapshot_, subject_.value(), teachers_[teacher_->currentIndex()], threshold_->value());
}

} // namespace tiebreak

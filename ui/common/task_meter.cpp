#include "ui/common/task_meter.h"

#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QProgressBar>
#include <QToolButton>

namespace tiebreak {

TaskMeter::TaskMeter(QWidget* parent) : QWidget(parent), label_(new TextLabel), bar_(new QProgressBar)
{
    auto* cancel = new QToolButton;
    cancel->setText(tr("&Cancel"));
    cancel->setAutoRaise(true);
    bar_->setTextVisible(false);
    bar_->setFixedHeight(10);
    bar_->setMinimumWidth(140);
    setLayout(row({label_, Grow{bar_}, cancel}));
    hide();

    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &QWidget::show);
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (const Watched* shown = running())
            shown->task->cancel();
    });
}

void TaskMeter::watch(Task& task, const QString& activity)
{
    watched_.push_back({&task, activity});
    connect(&task, &Task::runningChanged, this, &TaskMeter::follow);
    connect(&task, &Task::progressed, this, [this, &task](double fraction) {
        constexpr int steps = 1000;
        if (const Watched* shown = running(); shown && shown->task == &task && fraction > 0) {
            bar_->setMaximum(steps);
            bar_->setValue(qRound(fraction * steps));
        }
    });
    follow();
}

const TaskMeter::Watched* TaskMeter::running() const
{
    const auto found =
        std::ranges::find_if(watched_, [](const Watched& one) { return one.task && one.task->isRunning(); });
    return found == watched_.end() ? nullptr : &*found;
}

void TaskMeter::follow()
{
    const Watched* shown = running();
    if (!shown) {
        delay_.stop();
        hide();
        label_->clear();
    } else if (label_->text() != shown->activity) {
        label_->setText(shown->activity);
        bar_->setMaximum(0);
        delay_.start();
    }
}

} // namespace tiebreak

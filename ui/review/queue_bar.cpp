#include "ui/review/queue_bar.h"

#include "app/analysis/disagreement/queues.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QComboBox>
#include <QSpinBox>

namespace tiebreak {

QueueBar::QueueBar(Navigator& navigator, QWidget* parent)
    : QWidget(parent),
      navigator_(navigator),
      chooser_(new QComboBox(this)),
      explanation_(new TextLabel({}, theme::Tone::Muted)),
      reason_(new TextLabel),
      seed_(new QSpinBox)
{
    chooser_->setObjectName("queue");
    chooser_->setAccessibleName(tr("Queue"));
    chooser_->setFocusPolicy(Qt::TabFocus);
    listQueues();
    reason_->setObjectName("queue.reason");
    reason_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    seed_->setPrefix(tr("Seed: "));
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(1);
    seed_->setKeyboardTracking(false);
    setLayout(row({explanation_, Grow{reason_}, seed_}, 6, {8, 0, 4, 3}));
    hide();

    connect(chooser_, &QComboBox::activated, this, &QueueBar::enter);
    connect(seed_, &QSpinBox::valueChanged, this, [this] { enter(chooser_->currentIndex()); });
    connect(&navigator, &Navigator::currentChanged, this, &QueueBar::showQueue);
    connect(&navigator, &Navigator::reviewChanged, this, [this](const Change& change) {
        if (change.touches(Change::Aspect::Labels))
            showQueue();
    });
}

void QueueBar::listQueues()
{
    const std::vector<Queue> before = std::exchange(queues_, queuesFor(navigator_.snapshot(), navigator_.spec()));
    if (std::ranges::equal(before, queues_, {}, &Queue::name, &Queue::name))
        return;
    const auto add = [this](const QString& name, const QString& help) {
        chooser_->addItem(name);
        chooser_->setItemData(chooser_->count() - 1, plainToolTip(help), Qt::ToolTipRole);
    };
    chooser_->clear();
    chooser_->addItem(tr("No queue"));
    for (const Queue& queue : queues_)
        add(queue.name, queue.explanation);
    add(tr("Most likely next…"), tr("Learns from your labels, and says when you can stop."));
}

void QueueBar::enter(int choice)
{
    if (choice == chooser_->count() - 1) {
        showQueue();
        Q_EMIT huntRequested();
        return;
    }
    const SnapshotPtr& snapshot = navigator_.snapshot();
    std::optional<Queue> queue = choice > 0 ? std::optional(queues_[choice - 1]) : std::nullopt;
    if (queue && queue->kind == Queue::Kind::Random)
        queue = queueOf(snapshot, {{}, QString("random.%1").arg(seed_->value())});
    navigator_.setSpec(withQueue(snapshot, navigator_.spec(), queue), Navigator::Landing::FirstRow);
}

void QueueBar::showQueue()
{
    listQueues();
    const std::optional<Queue> queue = queueOf(navigator_.snapshot(), navigator_.spec());
    chooser_->setCurrentIndex(queue ? chooser_->findText(queue->name) : 0);
    if (navigator_.hunt())
        chooser_->setCurrentIndex(chooser_->count() - 1);
    setVisible(queue && !queue->mistakes);
    if (!queue || queue->mistakes)
        return;
    const std::optional<Row> row = navigator_.current();
    explanation_->setText(queue->explanation);
    reason_->setText(row ? reasonFor(navigator_.snapshot(), *row, *queue) : QString());
    seed_->setVisible(queue->kind == Queue::Kind::Random);
    if (queue->kind == Queue::Kind::Random) {
        const QSignalBlocker blocker(seed_);
        seed_->setValue(static_cast<int>(seedOf(navigator_.spec())));
    }
}

} // namespace tiebreak

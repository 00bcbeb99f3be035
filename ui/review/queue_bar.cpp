#include "ui/review/queue_bar.h"

#include "app/analysis/disagreement/queues.h"
#include "widgets/layouts.h"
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
    chooser_->addItem(tr("No queue"));
    for (const Queue& queue : queuesFor(navigator.snapshot()->codebook(), 1)) {
        chooser_->addItem(queue.name, static_cast<int>(queue.kind));
        chooser_->setItemData(chooser_->count() - 1, queue.explanation, Qt::ToolTipRole);
    }
    chooser_->addItem(tr("Most likely next…"));
    chooser_->setItemData(chooser_->count() - 1, tr("Learns from your labels, and says when you can stop."),
                          Qt::ToolTipRole);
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
}

void QueueBar::enter(int choice)
{
    if (choice == chooser_->count() - 1) {
        showQueue();
        Q_EMIT huntRequested();
        return;
    }
    const Codebook& codebook = navigator_.snapshot()->codebook();
    const std::optional<Queue> queue =
        choice > 0 ? std::optional(queuesFor(codebook, seed_->value())[choice - 1]) : std::nullopt;
    navigator_.setSpec(withQueue(codebook, navigator_.spec(), queue), Navigator::Landing::FirstRow);
}

void QueueBar::showQueue()
{
    const Index& index = *navigator_.snapshot()->index;
    const std::optional<Queue> queue = queueOf(index.codebook(), navigator_.spec());
    chooser_->setCurrentIndex(queue ? chooser_->findData(static_cast<int>(queue->kind)) : 0);
    if (navigator_.hunt())
        chooser_->setCurrentIndex(chooser_->count() - 1);
    setVisible(queue.has_value());
    if (!queue)
        return;
    const std::optional<Row> row = navigator_.current();
    explanation_->setText(queue->explanation);
    reason_->setText(row ? reasonFor(index, *row, queue->kind) : QString());
    seed_->setVisible(queue->kind == Queue::Kind::Random);
    if (queue->kind == Queue::Kind::Random) {
        const QSignalBlocker blocker(seed_);
        seed_->setValue(static_cast<int>(seedOf(navigator_.spec())));
    }
}

} // namespace tiebreak

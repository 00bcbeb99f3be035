#include "ui/review/hunt_bar.h"

#include "ui/dialogs/hunt_dialog.h"
#include "widgets/gain_plot.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QToolButton>

namespace tiebreak {

HuntBar::HuntBar(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      plot_(new GainPlot),
      counts_(TextLabel::heading({})),
      reason_(new TextLabel),
      advice_(new TextLabel)
{
    counts_->setObjectName("hunt.counts");
    reason_->setObjectName("hunt.reason");
    advice_->setObjectName("hunt.advice");
    counts_->setMinimumWidth(1);
    for (TextLabel* label : {reason_, advice_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    plot_->setFixedSize(QSize(6, 2) * fontMetrics().height() + QSize(0, 4));
    plot_->setToolTip(tr("Positives found, against records read"));
    plot_->setAccessibleName(plot_->toolTip());
    auto* details = new QToolButton;
    details->setText(tr("Details…"));
    details->setAutoRaise(true);
    setLayout(
        row({plot_, Grow{holding(column({row({counts_, Grow{reason_}}, 14), advice_}, 2))}, details}, 8, {6, 0, 6, 4}));
    hide();

    connect(details, &QToolButton::clicked, this, [this] { (new HuntDialog(session_, this))->open(); });
    connect(&session.navigator, &Navigator::currentChanged, this, &HuntBar::refresh);
    connect(&session.navigator, &Navigator::reordered, this, &HuntBar::refresh);
}

void HuntBar::refresh()
{
    const std::shared_ptr<const HuntOrder>& order = session_.navigator.hunt();
    setVisible(order != nullptr);
    if (!order)
        return;
    const HuntProgress& progress = order->progress;
    const std::optional<Row> row = session_.navigator.current();
    const bool isUnread = row && !curatorsVerdict(session_.snapshot()->labels.at(*row), order->subject);
    plot_->setData({progress.reading.finds, progress.reading.read});
    counts_->setText(tr("%1: %2").arg(describe(session_.codebook(), order->subject), progress.describeCounts()));
    if (isUnread && !session_.navigator.wasOffered(*row))
        reason_->show(tr("This is not the queue’s next record, so it will not count toward stopping."),
                      theme::Tone::Warning);
    else
        reason_->show(isUnread ? order->explain(*session_.snapshot(), *row) : QString(), theme::Tone::Plain);
    advice_->show(progress.advice.text(), progress.mayStop ? theme::Tone::Good : theme::Tone::Muted);
    for (TextLabel* label : {reason_, advice_})
        label->setToolTip(plainToolTip(label->text()));
}

} // namespace tiebreak

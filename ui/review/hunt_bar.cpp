#include "ui/review/hunt_bar.h"

#include "app/screening/screeners.h"
#include "ui/common/question_box.h"
#include "ui/dialogs/hunt_dialog.h"
#include "widgets/gain_plot.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QPushButton>
#include <QToolButton>

namespace tiebreak {

HuntBar::HuntBar(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      plot_(new GainPlot),
      counts_(TextLabel::heading({})),
      reason_(new TextLabel),
      advice_(new TextLabel),
      stop_(new QPushButton(tr("Stop Here…")))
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
    setLayout(row({plot_, Grow{holding(column({row({counts_, Grow{reason_}}, 14), advice_}, 2))}, stop_, details}, 8,
                  {6, 0, 6, 4}));
    hide();

    connect(stop_, &QPushButton::clicked, this, &HuntBar::offerToStop);
    connect(details, &QToolButton::clicked, this, [this] { (new HuntDialog(session_, this))->open(); });
    connect(&session.navigator, &Navigator::currentChanged, this, &HuntBar::refresh);
    connect(&session.navigator, &Navigator::reviewChanged, this, [this](const Change& change) {
        if (change.touches(Change::Aspect::Screening))
            refresh();
    });
    connect(&session.navigator, &Navigator::reordered, this, &HuntBar::refresh);
}

void HuntBar::offerToStop()
{
    const auto leave = [this, view = session_.navigator.view(), index = session_.snapshot()->index] {
        session_.review.change([=](Review& review) {
            LeaveUnread command;
            for (const Row row : view->rows)
                command.records.push_back(identify(*index, row));
            review.submit(command);
        });
    };
    ask(this, tr("Stop screening here?"),
        tr("The records of this view that nobody has read will count as left unread by the stopping rule, in the "
           "PRISMA "
           "figure and the methods paragraph. You can go on with them later."),
        {{tr("&Leave Them Unread"), leave}, {tr("Cancel"), [] {}}});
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
    const Codebook& codebook = session_.codebook();
    const bool isScreening =
        order->subject.question == (codebook.screening ? codebook.screening->abstract : screeningFlag(codebook));
    const bool hasStopped = row && session_.snapshot()->labels.at(*row).isLeftUnread;
    stop_->setVisible(progress.mayStop && isScreening && !hasStopped && session_.review.isWritable());
    plot_->setData({progress.reading.finds, progress.reading.read});
    counts_->setText(tr("%1: %2").arg(describe(session_.codebook(), order->subject), progress.describeCounts()));
    if (hasStopped)
        reason_->show(tr("You have stopped, and this record is left unread."), theme::Tone::Plain);
    else if (isUnread && !session_.navigator.wasOffered(*row))
        reason_->show(tr("This is not the queue’s next record, so it will not count toward stopping."),
                      theme::Tone::Warning);
    else
        reason_->show(isUnread ? order->explain(*session_.snapshot(), *row) : QString(), theme::Tone::Plain);
    advice_->show(progress.advice.text(), progress.mayStop ? theme::Tone::Good : theme::Tone::Muted);
    for (TextLabel* label : {reason_, advice_})
        label->setToolTip(plainToolTip(label->text()));
}

} // namespace tiebreak

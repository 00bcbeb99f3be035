#include "ui/disagreement/slice_line.h"

#include "app/analysis/disagreement/breakdowns.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiebreak {

SliceLine::SliceLine()
    : heading_(TextLabel::heading({})), sentence_(TextLabel::paragraph()), show_(new QPushButton(tr("Show the Grou&p")))
{
    sentence_->setObjectName("slice.sentence");
    sentence_->setToolTip(plainToolTip(cautionOnSlices()));
    show_->setEnabled(false);
    setLayout(row({heading_, Grow{sentence_}, show_}, 8, {8, 2, 6, 2}));
    useBaseBackground(this);
    connect(&task(), &Task::canceled, this,
            [this] { sentence_->setText(tr("The search was canceled. F5 starts it again.")); });
    connect(show_, &QPushButton::clicked, this, [this] { choose(term_); });
}

void SliceLine::setTopic(const RaterPair& pair, Subject subject, const QString& heading)
{
    heading_->setText(heading);
    pair_ = pair;
    subject_ = subject;
    invalidate();
}

void SliceLine::refresh()
{
    sentence_->show(tr("Looking for the groups in which they differ most…"), theme::Tone::Muted);
    show_->setEnabled(false);
    Q_EMIT slicesChanged({});
    start([pair = pair_, subject = subject_](const Progress& progress) { return slicesOf(pair, subject, progress); },
          [this](const Slices& slices) {
              const ReportCell headline = headlineOf(slices);
              term_ = headline.query;
              sentence_->show(headline.text, term_.isEmpty() ? theme::Tone::Muted : theme::Tone::Plain);
              show_->setEnabled(!term_.isEmpty());
              Q_EMIT slicesChanged(sliceRates(slices));
          });
}

} // namespace tiebreak

#include "ui/shell/status_line.h"

#include "app/session/tally.h"
#include "ui/common/task_meter.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QToolButton>

namespace tiebreak {

StatusLine::StatusLine(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      counts_(new TextLabel),
      writeState_(new TextLabel),
      save_(new QToolButton),
      problems_(new QToolButton),
      meter_(new TaskMeter),
      news_(TextLabel::paragraph({}, theme::Tone::Good))
{
    counts_->setObjectName("status.counts");
    writeState_->setObjectName("status.write");
    save_->setText(tr("Write Them"));
    problems_->setAutoRaise(true);
    auto* caveat = new TextLabel(session.codebook().presentation.caveat, theme::Tone::Muted);
    caveat->setMinimumWidth(1);
    writeState_->setMinimumWidth(1);
    standing_ = holding(row({counts_, 10, writeState_, save_, Stretch{}, problems_, caveat}));
    setLayout(row({Grow{standing_}, Grow{news_}, meter_}, 16, {8, 0, 8, 0}));
    layout()->addItem(new QSpacerItem(0, fontMetrics().height() + 10, QSizePolicy::Fixed, QSizePolicy::Fixed));
    standing_->setFixedHeight(fontMetrics().height() + 10);
    news_->setObjectName("notice.success");
    news_->setFont(theme::scaled(font(), 1, QFont::DemiBold));
    news_->hide();
    newsLifetime_.setSingleShot(true);
    connect(&newsLifetime_, &QTimer::timeout, this, [this] { announce({}); });

    meter_->watch(session.labeler.task(), tr("Storing labels…"));
    meter_->watch(session.writeBack.task(), tr("Writing…"));
    meter_->watch(session.navigator.task(), tr("Searching…"));
    meter_->watch(session.abstracts.task(), tr("Fetching abstracts…"));
    connect(save_, &QToolButton::clicked, &session.writeBack, &WriteBackScheduler::save);
    connect(problems_, &QToolButton::clicked, this, &StatusLine::problemsRequested);
    connect(&session.navigator, &Navigator::viewChanged, this, &StatusLine::count);
    connect(&session.navigator, &Navigator::reviewChanged, this, [this](const Change& change) {
        if (change.touches(Change::Aspect::Labels | Change::Aspect::Questions | Change::Aspect::Screening))
            count();
    });
    connect(&session.labeler, &Labeler::formChanged, this, [this] {
        if (countedRater_ != session_.labeler.raterId())
            count();
    });
    connect(&session.writeBack, &WriteBackScheduler::stateChanged, this, &StatusLine::showWriteState);
    showWriteState();
}

void StatusLine::watch(Task& task, const QString& activity)
{
    meter_->watch(task, activity);
}

void StatusLine::addButton(QToolButton* button)
{
    auto* line = static_cast<QBoxLayout*>(standing_->layout());
    line->insertWidget(line->indexOf(problems_), button);
}

void StatusLine::announce(const QString& message)
{
    using namespace std::chrono_literals;
    news_->setText(message.simplified());
    news_->setHidden(message.isEmpty());
    standing_->setVisible(message.isEmpty());
    if (!message.isEmpty())
        newsLifetime_.start(5s + 30ms * message.size());
}

void StatusLine::count()
{
    const ViewPtr view = session_.navigator.view();
    if (!view)
        return;
    countedRater_ = session_.labeler.raterId();
    counting_.start(
        [view, snapshot = session_.snapshot(), raterId = countedRater_, earlier = tally_](const Progress&) {
            return Tally::take(snapshot, view, raterId, QDate::currentDate(), earlier);
        },
        [this](const Tally& tally) {
            tally_ = tally;
            showCounts();
        },
        [this](const Error& error) { counts_->setText(error.text()); });
}

void StatusLine::setShowsProgress(bool shows)
{
    showsProgress_ = shows;
    showCounts();
}

void StatusLine::showCounts()
{
    if (!tally_.view)
        return;
    QStringList parts{tr("%L1 of %Ln record(s)", nullptr, static_cast<int>(tally_.snapshot->index->rowCount()))
                          .arg(tally_.view->rows.size())};
    if (showsProgress_) {
        parts << tr("%Ln labeled today", nullptr, static_cast<int>(tally_.labeledToday))
              << tr("%Ln left", nullptr, static_cast<int>(tally_.left))
              << session_.labeler.pace().describe(tally_.left);
    }
    parts.removeAll({});
    counts_->setText(parts.join(" · "));
}

void StatusLine::showWriteState()
{
    using State = WriteBackScheduler::State;
    const ReviewState& review = session_.review.state();
    const State state = session_.writeBack.state();
    const auto unwritten = static_cast<int>(session_.writeBack.unwrittenCount());
    if (session_.isPreview())
        writeState_->clear();
    else if (state == State::KeptApart)
        writeState_->show(tr("Labels are kept in the review file; the source stays as it is"), theme::Tone::Good);
    else if (state == State::ReadOnly)
        writeState_->show(tr("Read-only"), theme::Tone::Warning);
    else if (state == State::Written && !review.snapshot->labels.rowsWithTwoVersions().empty())
        writeState_->show(tr("Some labels have two versions"), theme::Tone::Warning);
    else if (state == State::Written &&
             std::ranges::count(session_.review.unblinded().snapshot->raters(), RaterKind::Curator, &Rater::kind) == 0)
        writeState_->show(tr("No labels to write yet"), theme::Tone::Muted);
    else if (state == State::Written)
        writeState_->show(tr("✓ Labels are written to the source"), theme::Tone::Good);
    else if (state == State::AboutToWrite || state == State::Writing)
        writeState_->show(tr("Labels are safe; writing them to the source"), theme::Tone::Muted);
    // The number would tell a blind coder how far their colleagues have come.
    else if (review.snapshot->isBlind && session_.team.link())
        writeState_->show(tr("Labels are safe; some are not yet written to the source"),
                          state == State::Failed ? theme::Tone::Danger : theme::Tone::Warning);
    else
        writeState_->show(tr("Labels are safe; %Ln record(s) not yet written to the source", nullptr, unwritten),
                          state == State::Failed ? theme::Tone::Danger : theme::Tone::Warning);
    writeState_->setToolTip(
        plainToolTip(tr("Source: %1\nReview file: %2").arg(session_.source(), review.notes->reviewPath)));
    save_->setVisible(state == State::WaitingForSave || state == State::Failed);

    const auto problems = static_cast<int>(review.problemCount());
    problems_->setText(tr("%Ln problem(s)", nullptr, problems));
    problems_->setVisible(problems > 0);
}

} // namespace tiebreak

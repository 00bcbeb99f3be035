#include "ui/shell/codebook_watch.h"

#include "ui/common/file_task.h"

#include <QApplication>
#include <QLineEdit>

namespace tiebreak {

CodebookWatch::CodebookWatch(Session& session, QWidget* workspace)
    : Banner(theme::Tone::Plain, workspace), session_(session)
{
    setObjectName("notice.codebook");
    addButton(tr("Take It Now"), [this] { look(false); });
    looking_.setInterval(100);
    connect(&looking_, &QTimer::timeout, this, [this] { look(true); });
    connect(&session.review, &LiveReview::stateChanged, this, &CodebookWatch::followReview);
    qApp->installEventFilter(this);
    followReview();
}

bool CodebookWatch::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && !QApplication::activeModalWidget())
        sinceKey_.start();
    return false;
}

void CodebookWatch::followReview()
{
    const ReviewState& state = session_.review.state();
    if ((state.isCodebookBehind || state.notes->needsReopening) && !waiting_.isValid()) {
        waiting_.start();
        looking_.start();
    }
}

bool CodebookWatch::isBusy() const
{
    return QApplication::activeModalWidget() || QApplication::activePopupWidget() || FileTask::isAnyRunning(*this) ||
           !session_.navigator.view() || session_.labeler.isBusy() || session_.writeBack.task().isRunning() ||
           !session_.review.isIdle();
}

bool CodebookWatch::isTyping() const
{
    constexpr qint64 pauseMs = 1000;
    return qobject_cast<QLineEdit*>(window()->focusWidget()) || (sinceKey_.isValid() && !sinceKey_.hasExpired(pauseMs));
}

void CodebookWatch::look(bool waitsForTyping)
{
    constexpr qint64 patienceMs = 4000;
    if (!looking_.isActive())
        return;
    if (!isBusy() && !(waitsForTyping && isTyping())) {
        looking_.stop();
        Q_EMIT due();
    } else if (waiting_.hasExpired(patienceMs)) {
        setMessage(tr("The codebook has changed. It takes effect as soon as you pause."));
    }
}

} // namespace tiebreak

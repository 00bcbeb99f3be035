#include "ui/shell/save_prompts.h"

#include "app/base/application.h"
#include "app/review/store/source_copy.h"
#include "ui/common/preferences.h"
#include "ui/common/question_box.h"

#include <QFileInfo>

namespace tiebreak {

SavePrompts::SavePrompts(Session& session, QWidget* parent) : QObject(parent), session_(session), parent_(parent)
{
    connect(&session_.writeBack, &WriteBackScheduler::consentNeeded, this, &SavePrompts::askForConsent);
    connect(&session_.writeBack, &WriteBackScheduler::finished, this, &SavePrompts::goOnSettling, Qt::QueuedConnection);
    connect(&session_.review, &LiveReview::becameIdle, this, &SavePrompts::goOnSettling, Qt::QueuedConnection);
    connect(&session_.review, &LiveReview::failed, this, [this] { whenSettled_ = nullptr; });
}

void SavePrompts::askForConsent()
{
    if (isAsking_ || whenSettled_)
        return;
    const bool isFolder = session_.snapshot()->index->files().front().path != session_.source();
    const QString files = isFolder ? tr("the file of each record that you label in %1, which is %Ln file(s) so far",
                                        nullptr, static_cast<int>(session_.writeBack.changingFiles().size()))
                                         .arg(session_.source())
                                   : session_.source();
    ask(parent_, tr("Write labels into your records?"),
        tr("Tiebreak will change %1.\n\nOnly “direct_labels” changes; everything else stays as it is, byte for byte. "
           "Your labels are already safe in %2.\n\nOr leave your files alone, and move your work to a copy in %3.")
            .arg(files, QFileInfo(session_.review.state().notes->reviewPath).fileName(), workingCopiesFolder()),
        {{tr("&Write into Them"), [this] { session_.writeBack.consent(); }},
         {tr("Work on a &Copy"), [this] { workOnCopy(); }},
         {tr("&Not Now"), [] {}}});
}

void SavePrompts::workOnCopy()
{
    session_.flush();
    session_.writeBack.postpone();
    // The copy must include the changes that are still queued.
    session_.review.afterQueuedWork([this] { copyTo(suggestCopyPath(session_.source())); });
}

void SavePrompts::copyTo(const QString& target)
{
    parent_->setFocus();
    copying_.start(
        [review = session_.review.review(), target](const Progress& progress) {
            review->sync().copyTo(target, progress);
            return QFileInfo(target).canonicalFilePath();
        },
        [this](const QString& copy) {
            preferences::setModeIn(copy, session_.mode());
            preferences::setPlaceIn(copy, session_.mode(), preferences::placeIn(session_.source(), session_.mode()));
            Q_EMIT movedTo(copy);
        },
        [this](const Error& error) { Q_EMIT failed(error.text()); });
}

void SavePrompts::settle(bool isWritingFile, std::function<void()> then, bool willReopen)
{
    if (isWritingFile) {
        ask(parent_, tr("Stop writing the file?"),
            tr("An export, a join or a copy is still being written. Closing now cancels it."),
            {{tr("&Close Anyway"), [=, this] { settle(false, then, willReopen); }}, {tr("&Wait"), [] {}}});
        return;
    }
    whenSettled_ = std::move(then);
    willReopen_ = willReopen;
    session_.flush();
    goOnSettling();
}

void SavePrompts::goOnSettling()
{
    if (!whenSettled_ || isAsking_ || !session_.review.isIdle())
        return;
    switch (session_.writeBack.state()) {
    case WriteBackScheduler::State::Written:
    case WriteBackScheduler::State::KeptApart:
    case WriteBackScheduler::State::ReadOnly: std::exchange(whenSettled_, nullptr)(); break;
    case WriteBackScheduler::State::AboutToWrite: session_.writeBack.save(); break;
    case WriteBackScheduler::State::Writing: break;
    case WriteBackScheduler::State::WaitingForSave:
    case WriteBackScheduler::State::Failed:
        willReopen_ ? std::exchange(whenSettled_, nullptr)() : askBeforeClosing();
        break;
    }
}

void SavePrompts::askBeforeClosing()
{
    const auto answered = [this](const std::function<void()>& act) {
        return [this, act] {
            isAsking_ = false;
            act();
        };
    };
    isAsking_ = true;
    const QString text =
        tr("The labels of %Ln record(s) are not yet in %1. They are safe in the review file either way, "
           "and can be written the next time.",
           nullptr, static_cast<int>(session_.writeBack.unwrittenCount()))
            .arg(session_.source());
    ask(parent_, tr("Write the labels before closing?"), (text + "\n\n" + session_.writeBack.failure()).trimmed(),
        {{tr("&Write and Close"), answered([this] { session_.writeBack.consent(); })},
         {tr("Close Wi&thout Writing"), answered([this] { std::exchange(whenSettled_, nullptr)(); })},
         {tr("Cancel"), answered([this] { whenSettled_ = nullptr; })}});
}

} // namespace tiebreak

#include "ui/shell/notices.h"

#include "app/base/text.h"
#include "app/query/summary.h"
#include "app/review/merge/restoring.h"
#include "ui/common/question_box.h"
#include "widgets/banner.h"
#include "widgets/layouts.h"

#include <QDateTime>
#include <QFileInfo>
#include <QPointer>
#include <QPushButton>

namespace tiebreak {

Notices::Notices(Session& session, QWidget* page) : QWidget(page), session_(session)
{
    setLayout(column({}, 1));
    failure_ = addBanner("notice.failure", theme::Tone::Danger);
    writeFailure_ = addBanner("notice.write", theme::Tone::Danger);
    fetchFailure_ = addBanner("notice.fetch", theme::Tone::Danger);
    files_ = addBanner("notice.files", theme::Tone::Warning);
    backup_ = addBanner("notice.backup", theme::Tone::Plain);
    twoVersions_ = addBanner("notice.elsewhere", theme::Tone::Warning);
    problems_ = addBanner("notice.problems", theme::Tone::Warning);
    consent_ = addBanner("notice.consent", theme::Tone::Plain);
    information_ = addBanner("notice.information", theme::Tone::Plain);

    writeFailure_->addButton(tr("Try Again"), [this] { session_.writeBack.save(); });
    copyButton_ = writeFailure_->addButton(tr("Work on a Copy"), [this] { Q_EMIT copyRequested(); });
    backup_->addButton(tr("&Restore"),
                       [this] { session_.review.change([](Review& review) { restoreOfferedBackup(review); }); });
    backup_->addButton(tr("Never…"), [this] {
        ask(this, tr("Stop offering this backup?"), tr("Its labels will not be offered for this source again."),
            {{tr("&Stop Offering It"),
              [this] { session_.review.change([](Review& review) { review.dismissBackupOffer(false); }); }},
             {tr("Cancel"), [] {}}});
    });
    twoVersions_->addButton(tr("Choose…"), [this] { chooseVersion(); });
    // Consent is asked in a banner, because a dialog would take the keys that are meant for the next record.
    consent_->addButton(tr("Write Them…"), [this] { session_.writeBack.save(); });
    consent_->addButton(tr("Not Now"), [this] { session_.writeBack.postpone(); });
    problems_->addButton(tr("Show &Problems"), [this] { Q_EMIT problemsRequested(); });
    for (Banner* banner : {failure_, writeFailure_, fetchFailure_, files_, backup_, problems_, information_})
        banner->addDismissButton();

    connect(&session_.review, &LiveReview::failed, this, [this](const QString& message) {
        showFailure(tr("Your last change was not stored; it is still on screen. %1").arg(message));
    });
    connect(&session_.labeler, &Labeler::busyChanged, this, [this](bool busy) {
        if (busy)
            failure_->setMessage({});
    });
    connect(&session_.abstracts, &AbstractFetcher::failed, fetchFailure_, &Banner::setMessage);
    connect(&session_.abstracts.task(), &Task::runningChanged, this, [this](bool isRunning) {
        if (isRunning)
            fetchFailure_->setMessage({});
    });
    connect(&session_.writeBack, &WriteBackScheduler::stateChanged, this, &Notices::refresh);
    if (session_.isPreview())
        showInformation(session_.review.state().notes->readOnlyReason.text());
    refresh();
}

Banner* Notices::addBanner(const QString& name, theme::Tone tone)
{
    auto* banner = new Banner(tone, this);
    banner->setObjectName(name);
    layout()->addWidget(banner);
    return banner;
}

void Notices::showFailure(const QString& message)
{
    failure_->setMessage(message);
    failure_->setHidden(message.isEmpty());
}

void Notices::showInformation(const QString& message)
{
    information_->setMessage(message);
    information_->show();
}

QString Notices::aboutFiles() const
{
    const ReviewNotes& notes = *session_.review.state().notes;
    QStringList parts;
    if (!notes.readOnlyReason.isEmpty() && !notes.isPreview)
        parts << tr("Read-only: %1").arg(notes.readOnlyReason.text());
    for (const Message& notice : notes.notices)
        parts << notice.text();
    for (const Message& clash : session_.review.state().codebookClashes())
        parts << clash.text();
    for (const Message& caution : notes.writeBackCautions)
        parts << caution.text();
    if (!notes.backupFailure.isEmpty())
        parts << tr("Labels are stored, but their backup is not: %1").arg(notes.backupFailure.text());
    return parts.join('\n');
}

QString Notices::aboutProblems() const
{
    const ReviewState& state = session_.review.state();
    QStringList parts;
    if (state.snapshot->index->hasSkipped())
        parts << tr("Some records could not be read, and were left out.");
    if (const auto count = static_cast<int>(state.notes->unplaced.size()); count > 0)
        parts << tr("%Ln label(s) kept but not applied, for want of the right record. If you changed the source, undo "
                    "that change.",
                    nullptr, count);
    if (const auto count = static_cast<int>(state.notes->vanishedCount);
        count > 0 && session_.writeBack.unwrittenCount() > 0)
        parts << tr("%Ln label(s) vanished from the source. Nothing is lost: saving writes every label again.", nullptr,
                    count);
    return parts.join(' ');
}

void Notices::refresh()
{
    const ReviewState& state = session_.review.state();
    const QString& failure = session_.writeBack.failure();
    writeFailure_->setMessage(failure.isEmpty() ? QString()
                                                : failure + ' ' + tr("Your labels are safe in the review file."));
    if (!failure.isEmpty())
        copyButton_->setVisible(QFileInfo::exists(session_.review.review()->source()));
    // A blind coder gets no consent banner, because its appearance would reveal a colleague's first label.
    const bool isBlindInTeam = state.snapshot->isBlind && session_.team.link();
    consent_->setMessage(
        session_.writeBack.isWaitingForConsent() && !isBlindInTeam
            ? tr("Your labels are safe in the review file. To have them in your records too, press %1.")
                  .arg(QKeySequence(QKeySequence::Save).toString(QKeySequence::NativeText))
            : QString());
    files_->setMessage(aboutFiles());
    problems_->setMessage(aboutProblems());

    const auto& offer = state.notes->backupOffer;
    const bool isWritable = session_.review.isWritable();
    backup_->setMessage(
        offer && isWritable
            ? tr("A backup of %1 has labels, drafts or history that are missing here, for %Ln record(s).", nullptr,
                 static_cast<int>(offer->recordCount))
                  .arg(offer->source)
            : QString());
    const auto edited = static_cast<int>(state.snapshot->labels.rowsWithTwoVersions().size());
    twoVersions_->setMessage(edited > 0 && isWritable ? tr("The labels of %Ln record(s) were changed both here and in "
                                                           "another copy or program. Both versions are kept.",
                                                           nullptr, edited)
                                                      : QString());
}

void Notices::chooseVersion()
{
    const SnapshotPtr snapshot = session_.snapshot();
    const std::vector<Row> rows = snapshot->labels.rowsWithTwoVersions();
    if (rows.empty())
        return;
    session_.navigator.goTo(rows.front());
    const LabelSlot& slot = *std::ranges::find_if(snapshot->labels.at(rows.front()).slots, &LabelSlot::hasTwoVersions);
    const auto describe = [&](const LabelPtr& label, const LabelPtr& other) {
        if (!label)
            return tr("No label");
        const QDateTime time = QDateTime::fromString(toQString(label->labeledAt), Qt::ISODateWithMs).toLocalTime();
        return summarize(snapshot->codebook(), label->form, other ? &other->form : nullptr) +
               (time.isValid() ? '\n' + tr("Labeled on %1").arg(QLocale().toString(time, QLocale::ShortFormat))
                               : QString());
    };
    const auto choose = [this, record = identify(*snapshot->index, rows.front()),
                         raterId = slot.raterId](bool takesOther) {
        return [=, this] {
            session_.review.submit(ChooseVersion{record, raterId, takesOther},
                                   [notices = QPointer(this)](bool isStored) {
                                       if (isStored && notices)
                                           notices->chooseVersion();
                                   });
        };
    };
    const QString comparison =
        slot.rival ? tr("%1\n\nIn use now:\n%2\n\nThe other version:\n%3\n\nOnly what differs is shown. Both versions "
                        "stay in the history.")
                   : tr("%1\n\nMade here:\n%2\n\nIn the source now:\n%3\n\nOnly what differs is shown. The other "
                        "version stays in the history.");
    ask(this, tr("Which version of the label by %1 do you want?").arg(toQString(personIn(slot.raterId))),
        comparison.arg(toQString(snapshot->index->title(rows.front())).left(200),
                       describe(slot.current(), slot.otherVersion()), describe(slot.otherVersion(), slot.current())),
        {{slot.rival ? tr("The One in &Use") : tr("The One Made &Here"), choose(false)},
         {slot.rival ? tr("The &Other Version") : tr("The One in the &Source"), choose(true)},
         {tr("Decide Later"), [] {}}});
}

} // namespace tiebreak

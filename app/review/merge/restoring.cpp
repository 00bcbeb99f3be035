#include "app/review/merge/restoring.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/review/merge/merge.h"
#include "app/review/roster.h"

#include <QLocale>

namespace tiebreak {
namespace {

Count countLabels(const EventLog& log)
{
    std::map<std::tuple<std::string, std::uint32_t, std::string>, const Event*> latest;
    for (const Event& event : log.events) {
        if (event.type != EventType::Label || !event.record)
            continue;
        const Event*& known = latest[{event.record->id, event.record->occurrence, event.subject}];
        if (!known || event.version > known->version)
            known = &event;
    }
    return std::ranges::count_if(latest, [](const auto& entry) { return !entry.second->body.empty(); });
}

struct RestoreEarlier {
    const EventLog* backup = nullptr;
    QString path;

    Count applyTo(Transaction& transaction) const
    {
        const Settings theirs = settingsIn(backup->events);
        bringCodebook(transaction, theirs);
        for (const Event& event : backup->events) {
            if (event.type == EventType::Amendment)
                transaction.adopt(event);
        }
        const Incoming incoming = labelsIn(transaction.snapshot(), *backup, path);
        const MergeOutcome outcome = Merge{&incoming, {.path = path, .isRestoring = true}}.applyTo(transaction);
        for (const Sample& sample : theirs.samples()) {
            if (std::ranges::count(transaction.snapshot().samples, sample.name, &Sample::name) == 0)
                bringBack(transaction, sample);
        }
        return outcome.total.imported();
    }

    void bringBack(Transaction& transaction, const Sample& sample) const
    {
        for (const Event& event : backup->events) {
            if (event.isAbout(EventType::SampleMember, sample.key) ||
                (event.type == EventType::SampleCoder && event.subject.starts_with(seatOf(sample, {}))))
                transaction.adopt(event);
        }
        transaction.set(EventType::Sample, sample.key, sampleToText(sample));
    }
};

struct RestoreWhole {
    const EventLog* backup = nullptr;

    void applyTo(Transaction& transaction) const
    {
        bringCodebook(transaction, settingsIn(backup->events));
        for (const Event& event : backup->events) {
            if (event.type != EventType::Codebook)
                transaction.adopt(event);
        }
    }
};

void enlistCodersOf(const EventLog& backup, Review& review)
{
    if (backup.header.format == 1)
        review.submit(EnlistEarlierCoders());
}

} // namespace

ReportTable describeBackups(const std::vector<EarlierBackup>& backups, const Progress& progress)
{
    ReportTable table{{Tr::tr("Backup"), Tr::tr("When"), Tr::tr("Labels"), Tr::tr("Samples")}};
    for (const EarlierBackup& backup : backups) {
        progress.step(table.rows.size(), backups.size());
        auto& row = table.rows.emplace_back(
            std::vector{ReportCell::ofText(QString::number(backup.number)),
                        ReportCell::ofText(QLocale().toString(backup.time, QLocale::ShortFormat))});
        try {
            const EventLog log = ReviewFile(backup.path).readLog();
            row.insert(row.end(), {ReportCell::ofCount(countLabels(log), {}),
                                   ReportCell::ofCount(settingsIn(log.events).samples().size(), {})});
        } catch (const Error& error) {
            row.insert(row.end(), {{.text = Tr::tr("unreadable"), .help = error.text()}, {"–"}});
        }
    }
    return table;
}

std::string codebookInBackups(const QString& source)
{
    for (const QString& path : backupsOf(source)) {
        try {
            return storedCodebook(Settings(ReviewFile(path).readSettings()));
        } catch (const Error&) {
            continue;
        }
    }
    return {};
}

Count restoreEarlierBackup(Review& review, const QString& path, const Progress& progress)
{
    const EventLog backup = ReviewFile(resolveSource(path)).readLog();
    const Count restored = review.submit(RestoreEarlier{&backup, path}, progress);
    enlistCodersOf(backup, review);
    return restored;
}

void restoreOfferedBackup(Review& review, const Progress& progress)
{
    const std::optional<BackupOffer> offer = review.state().notes->backupOffer;
    if (!offer)
        return;
    const EventLog backup = ReviewFile(offer->path).readLog();
    review.submit(RestoreWhole{&backup}, progress);
    enlistCodersOf(backup, review);
    review.dismissBackupOffer(true);
}

} // namespace tiebreak

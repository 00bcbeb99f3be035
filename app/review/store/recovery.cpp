#include "app/review/store/recovery.h"

#include "app/review/store/earlier_backups.h"
#include "app/review/store/messages.h"
#include "app/review/store/places.h"
#include "app/review/store/undone_merges.h"

#include <QDir>

namespace tiebreak {
namespace {

class Gatherer {
public:
    Gatherer(const QString& source, const ReviewFile& file) : source_(source), file_(file) {}

    Gathered gather(const EventLog& known, const Message& knownDamage)
    {
        try {
            if (!knownDamage.isEmpty() && file_.exists())
                throw DamagedFile(knownDamage);
            readOwnFile();
            takeInOthers(known);
        } catch (const DamagedFile& damage) {
            salvageOwnFile(damage.message());
            takeInOthers(known);
        }
        if (mustRewrite_) {
            result_.state = CurrentState().with(log_.value());
            result_.held = std::move(log_);
        }
        return std::move(result_);
    }

private:
    void readOwnFile()
    {
        if (!file_.exists()) {
            startWith({});
            return;
        }
        auto [header, state] = file_.readState();
        result_.header = std::move(header);
        if (state)
            result_.state = std::move(*state);
        else
            startWith(file_.readLog());
    }

    void startWith(EventLog log)
    {
        result_.header = std::move(log.header);
        index(std::move(log.events));
        mustRewrite_ = true;
    }

    void index(Events events)
    {
        log_.emplace();
        ids_.clear();
        for (Event& event : events) {
            if (ids_.insert(event.id).second)
                log_->push_back(std::move(event));
        }
    }

    void salvageOwnFile(const Message& damage)
    {
        result_ = {.report = {damage}};
        EventLog remains = file_.salvage();
        EventLog backup;
        QString intactBackup;
        const QString own = backupPathOf(source_, remains.header.reviewId);
        for (const QString& path : QStringList{own} + backupsOf(source_)) {
            try {
                backup = ReviewFile(path).readLog();
                intactBackup = path;
                break;
            } catch (const Error&) {
                continue;
            }
        }
        // Format 1 has no checksum for each row, so what is left of it counts only where the backup has nothing.
        if (remains.header.format == 1 && !backup.events.empty())
            dropWhatBackupHas(remains, backup);
        startWith(std::move(backup));
        std::ranges::stable_sort(remains.events, {}, &Event::sequence);
        takeIn(std::move(remains));
        if (const ReviewFile latest(backupsOf(source_).value(0)); latest.exists() && latest.path() != intactBackup)
            takeIn(latest.salvage());
        result_.header.format = FileHeader::currentFormat;
    }

    static void dropWhatBackupHas(EventLog& remains, const EventLog& backup)
    {
        if (remains.header.stamp == backup.header.stamp)
            remains.events.clear();
        std::erase_if(remains.events, [](const Event& event) { return event.type == EventType::Codebook; });
    }

    /// Returns whether the log had any event that was not known.
    bool takeIn(EventLog other)
    {
        FileHeader& header = result_.header;
        if (header.reviewId.empty())
            header.reviewId = other.header.reviewId;
        if (other.events.empty())
            return false;
        if (!log_)
            index(file_.readLog().events);
        const std::size_t countBefore = log_->size();
        for (const Events& kept :
             {labelsKeptDespiteUndo(*log_, other.events), labelsKeptDespiteUndo(other.events, *log_)})
            other.events.insert(other.events.end(), kept.begin(), kept.end());
        for (Event& event : other.events) {
            if (!ids_.insert(event.id).second)
                continue;
            const bool wasWritten = countBefore == 0 && event.sequence <= other.header.writtenThrough;
            event.sequence = ++header.lastSequence;
            if (wasWritten)
                header.writtenThrough = event.sequence;
            log_->push_back(std::move(event));
        }
        mustRewrite_ = mustRewrite_ || log_->size() > countBefore;
        return log_->size() > countBefore;
    }

    void takeInOthers(const EventLog& known)
    {
        takeIn(known);
        // The source's folder may have become read-only, or writable again, since the last time.
        const bool isBeside = file_.path() == pathBeside(source_);
        takeInFile(isBeside ? pathInDataFolder(source_) : pathBeside(source_), Kind::OtherPlace);
        for (const QString& sibling : siblingsOf(source_)) {
            if (isNamedAsConflict(source_, sibling))
                takeInFile(sibling, Kind::ConflictedCopy);
        }
        if (!result_.header.reviewId.empty())
            takeInFile(backupPathOf(source_, result_.header.reviewId), Kind::Backup);
    }

    enum class Kind : std::uint8_t { OtherPlace, ConflictedCopy, Backup };

    void takeInFile(const QString& path, Kind kind)
    {
        const ReviewFile other(path);
        FileHeader& ours = result_.header;
        EventLog log;
        try {
            if (!other.exists())
                return;
            const FileHeader theirs = other.readHeader();
            const bool isKnown =
                result_.report.damage.isEmpty() && (theirs.stamp == ours.stamp || ours.absorbed.contains(theirs.stamp));
            // A copy of another review is only offered.
            if (isKnown || (kind == Kind::ConflictedCopy && theirs.reviewId != ours.reviewId))
                return;
            log = other.readLog();
        } catch (const Error& error) {
            if (kind == Kind::Backup)
                return;
            result_.report.notices.push_back(msg::otherFileUnreadable(path).followedBy(error.message()));
            if (kind == Kind::OtherPlace && dynamic_cast<const DamagedFile*>(&error))
                takeInRemainsOf(other);
            return;
        }
        const std::uint64_t stamp = log.header.stamp;
        if (takeIn(std::move(log)) && kind != Kind::OtherPlace && result_.report.damage.isEmpty())
            result_.report.notices.push_back(kind == Kind::Backup ? msg::workTakenFromBackup()
                                                                  : msg::workTakenIn(path));
        if (kind != Kind::Backup)
            ours.absorbed.insert(stamp);
    }

    void takeInRemainsOf(const ReviewFile& damaged)
    {
        takeIn(damaged.salvage());
        if (result_.header.reviewId.empty())
            takeInFile(backupsOf(source_).value(0), Kind::Backup);
    }

    const QString& source_;
    const ReviewFile& file_;
    Gathered result_;
    /// The review file's events are read only once another file has to be compared with them.
    std::optional<Events> log_;
    std::set<EventId> ids_;
    bool mustRewrite_ = false;
};

} // namespace

Gathered gatherReview(const QString& source, const ReviewFile& file, const EventLog& known, const Message& knownDamage)
{
    return Gatherer(source, file).gather(known, knownDamage);
}

QStringList backupsOf(const QString& source)
{
    QStringList paths;
    for (const QFileInfo& entry :
         QDir(backupFolder()).entryInfoList({storageName(source) + "-*.tiebreak"}, QDir::Files, QDir::Time))
        paths << entry.filePath();
    for (const EarlierBackup& earlier : earlierBackups(source))
        paths << earlier.path;
    return paths;
}

} // namespace tiebreak

#pragma once

#include "app/review/store/backup_writer.h"
#include "app/review/store/places.h"
#include "app/review/store/recovery.h"
#include "app/review/store/writer_lock.h"

namespace tiebreak {

/// Stands for all the events that a review file held at one moment.
struct LogMark {
    std::uint64_t sequence = 0;
    std::uint64_t stamp = 0;

    bool operator==(const LogMark&) const = default;
};

struct LogTail {
    Events events;
    LogMark end;
};

/// Keeps a source's events in its review file, and has each change backed up. One thread at a time may use it.
///
/// Whatever had to be gathered from other files, converted or salvaged is held in memory. The next change then writes
/// a whole new review file, so that merely reading changes nothing on disk.
class ReviewStore {
public:
    ReviewStore(const QString& source, std::function<void(const Message&)> onBackupOutcome);

    const QString& path() const { return file_.path(); }
    /// Becomes the review's one writer. Returns why it cannot, or an empty message.
    Message lock();
    /// Reads the review, or reads it anew after FileReplaced or DamagedFile, keeping all that was known before.
    void load(const Message& knownDamage = {});
    /// Reads only the events about the review as a whole.
    void loadSettings();

    const FileHeader& header() const { return header_; }
    const CurrentState& state() const { return state_; }
    /// What the user should be told about where the events came from.
    const StoreReport& report() const { return report_; }
    bool hasFile() const { return header_.seal != 0; }
    bool needsMigration() const { return header_.format != FileHeader::currentFormat; }
    /// Whether the review did not exist before this store's first change.
    bool isNew() const { return isNew_; }

    Events allEvents() const;
    /// The key 0 gives the events about the review as a whole.
    Events eventsOf(std::span<const RecordKey> records) const;
    /// The events that came after the mark. There is no result if the file no longer begins with those that the
    /// mark stands for, as after a restore.
    std::optional<LogTail> eventsAfter(LogMark mark) const;
    void dropKnown(Events& events) const;
    /// A source often still has an earlier label that was made here, which the history need not hold twice.
    void dropKnownEarlierLabels(Events& events) const;

    /// Notes that the file with this stamp holds nothing more. It is stored with the next change.
    void absorb(std::uint64_t stamp) { header_.absorbed.insert(stamp); }
    /// Adds all or nothing, and is durable when it returns. `writtenThrough` never lowers the header's.
    void add(Events events, const Digester& digester, std::uint64_t writtenThrough = 0);
    void waitForBackup() { backup_.waitUntilDone(); }
    /// Deletes the review file and its backup, once their events are kept elsewhere.
    void discard();

private:
    void keepOldFile() const;
    FileHeader replaceFile(const Addition& addition);

    QString source_;
    ReviewFile file_;
    WriterLock lock_;
    FileHeader header_;
    CurrentState state_;
    /// All the events, while they differ from what the file holds. The next change writes them to a new file.
    std::optional<Events> held_;
    StoreReport report_;
    bool isDamaged_ = false;
    bool isNew_ = false;
    /// This comes after the lock, so that the backup is finished before another writer can start.
    BackupWriter backup_;
};

} // namespace tiebreak

#pragma once

#include "app/review/store/current_state.h"
#include "app/review/store/database.h"
#include "app/review/store/file_header.h"

namespace tiebreak {

/// The review file is no longer the one that was read. A sync service may have replaced it.
class FileReplaced : public Error {
public:
    explicit FileReplaced(const QString& path);
};

/// One change to a review file. The same change can be made to its backup.
struct Addition {
    /// The seal that the file must have beforehand.
    std::uint64_t sealBefore = 0;
    /// The header afterwards, but for its stamp and seal.
    FileHeader header;
    Events events;
    CurrentState stateBefore;
    CurrentState state;
};

/// One SQLite review file, in either format. It is open only during a call, so at rest it is a single file.
/// Reading throws DamagedFile for a cut, altered or foreign file, and Error for one from a newer version.
class ReviewFile {
public:
    explicit ReviewFile(QString path) : path_(std::move(path)) {}

    const QString& path() const { return path_; }
    bool exists() const;

    FileHeader readHeader() const;
    /// Reads no history. A file in format 1 has no state to read.
    std::pair<FileHeader, std::optional<CurrentState>> readState() const;
    /// Reads and checks every event.
    EventLog readLog() const;
    /// Returns what can still be read of a damaged file. It does not throw DamagedFile.
    EventLog salvage() const;
    /// The heads among the events about the review as a whole. This is quick in either format.
    Events readSettings() const;
    /// The events of each of these records, in order. The file must be in the current format.
    Events eventsOf(std::span<const RecordKey> records) const;
    /// These two throw FileReplaced unless the file has this seal.
    Events eventsAfter(std::uint64_t sequence, std::uint64_t seal) const;
    void dropKnown(Events& events, std::uint64_t seal) const;
    std::vector<RecordIdentity> latestRecords(int most) const;

    /// Each of these changes all or nothing, with a full sync.
    FileHeader append(const Addition& addition) const;
    /// The new file may be read and written by those who may read and write `permissionsOf`, or else only by its owner.
    FileHeader replace(FileHeader header, std::span<const Event> events, const CurrentState& state,
                       const QString& permissionsOf = {}) const;
    /// Throws DamagedFile, and changes nothing, if it finds `original` damaged.
    void replaceWithCopyOf(const ReviewFile& original, bool checksEveryEvent) const;
    /// Removes what a crash left of a replacement. Only the file's one writer may call it.
    void clearUnfinished() const;

private:
    void replaceWith(const QString& permissionsOf, const std::function<void(const Database&)>& fill) const;

    QString path_;
};

} // namespace tiebreak

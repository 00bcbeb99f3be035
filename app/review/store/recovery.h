#pragma once

#include "app/review/store/review_file.h"

namespace tiebreak {

struct StoreReport {
    /// Why the review file could not be read, if it could not.
    Message damage;
    /// The other files that work was taken from, or that could not be read.
    std::vector<Message> notices;
};

struct Gathered {
    /// The format, the stamp and the seal are those of the review file as it is on disk.
    FileHeader header;
    CurrentState state;
    /// Every event, unless the review file holds them all, intact and in the current format.
    std::optional<Events> held;
    StoreReport report;
};

/// Reads a source's review from wherever it has been kept: the review file, the other place for it, its own backup and
/// a sync service's conflicted copies. If the review file is damaged, what is left of it is joined with the latest
/// backup. `known` is what was read earlier, which the file may have lost since. Nothing on disk is changed.
Gathered gatherReview(const QString& source, const ReviewFile& file, const EventLog& known, const Message& knownDamage);

/// The backups that were made for this path, the newest first.
QStringList backupsOf(const QString& source);

} // namespace tiebreak

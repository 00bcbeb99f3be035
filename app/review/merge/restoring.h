#pragma once

#include "app/review/merge/merge.h"
#include "app/review/store/earlier_backups.h"

namespace tiebreak {

/// A row for each backup, in the same order.
ReportTable describeBackups(const std::vector<EarlierBackup>& backups, const Progress& progress);

/// Makes each of a backup's labels current again, as a merge that can be undone, and brings back its samples. What
/// the backup lacks stays as it is. Returns how many labels changed.
Count restoreEarlierBackup(Review& review, const QString& path, const Progress& progress);

} // namespace tiebreak

#pragma once

#include "app/base/report_table.h"
#include "app/review/review.h"
#include "app/review/store/earlier_backups.h"

namespace tiebreak {

/// A row for each backup, in the same order.
ReportTable describeBackups(const std::vector<EarlierBackup>& backups, const Progress& progress);

/// The codebook in the newest readable backup that was made for this path. It is empty if there is none.
std::string codebookInBackups(const QString& source);

/// Makes each of a backup's labels current again, as a merge that can be undone, and brings back its samples. What
/// the backup lacks stays as it is. Returns how many labels changed.
Count restoreEarlierBackup(Review& review, const QString& path, const Progress& progress);
/// Adds all the work in the backup that the review's notes offer, and then stops offering it.
void restoreOfferedBackup(Review& review, const Progress& progress = {});

} // namespace tiebreak

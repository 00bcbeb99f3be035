#pragma once

#include "app/review/store/review_store.h"

/// Finds work that may belong to a source, but that only the user can say does.
namespace tiebreak {

struct BackupOffer {
    /// A backup, or a copy of a review file that lies beside the source.
    QString path;
    /// Where the source was when the backup was last written. For a copy beside the source, this is `path`.
    QString source;
    std::uint64_t stamp = 0;
    std::size_t recordCount = 0;
};

/// Looks for a review of this source, here or before it was moved, that has work which the store lacks. Files that have
/// none are noted in the store, so that they are not read again.
std::optional<BackupOffer> findBackupOffer(const Index& index, ReviewStore& store);
/// Stops offering the file, as it is now, for this source. Without a source, it is offered for none.
void stopOffering(const BackupOffer& offer, const QString& source = {});

} // namespace tiebreak

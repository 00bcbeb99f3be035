#pragma once

#include "app/review/store/review_file.h"

/// Each review is mirrored in the user's data folder, change by change.
namespace tiebreak {

namespace settingKeys {
inline constexpr std::string_view reviewId = "review_id";
/// How many times the file was added to; a mirror with the same count is up to date.
inline constexpr std::string_view changes = "changes";
inline constexpr std::string_view source = "source";
} // namespace settingKeys

struct BackupOffer {
    QString path;
    /// Where the source was when the backup was last written.
    QString source;
    std::size_t recordCount = 0;
};

/// A short name for a source's files in the user's data folder.
QString storageName(const QString& source);

ReviewFile backupFile(const QString& source, const std::string& reviewId);
/// What the newest readable backup made for this path holds.
ReviewContents latestBackup(const QString& source);
/// A backup of this source, here or before it moved, with work that `known` lacks.
std::optional<BackupOffer> findBackupOffer(const Index& index, const ReviewContents& known);
/// To this source, or with none, to any.
void stopOffering(const BackupOffer& offer, const QString& source = {});

} // namespace tiebreak

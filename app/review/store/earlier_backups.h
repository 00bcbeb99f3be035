#pragma once

#include <QDateTime>

#include <vector>

/// Copies of a review's backup as it was at earlier times. They are numbered, as a clock may jump.
namespace tiebreak {

struct EarlierBackup {
    QString path;
    int number = 0;
    QDateTime time;
    bool isKeptForGood = false;
};

/// The newest comes first.
std::vector<EarlierBackup> earlierBackups(const QString& source);
/// Adds a copy of `path` that is never thinned out, unless there is one with this tag already.
void keepForGood(const QString& source, const QString& path, const QString& tag);
/// Copies the backup if the newest copy is an hour old, and thins out the old ones.
void rotateBackups(const QString& source, const QString& backupPath);

} // namespace tiebreak

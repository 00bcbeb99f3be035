#include "app/review/store/earlier_backups.h"

#include "app/base/application.h"
#include "app/review/store/backups.h"
#include "app/review/store/source_copy.h"

#include <QDir>

namespace tiebreak {
namespace {

QString earlierFolder(const QString& source)
{
    return userDataFolder() + "/backups/" + storageName(source);
}

} // namespace

std::vector<EarlierBackup> earlierBackups(const QString& source)
{
    std::vector<EarlierBackup> backups;
    for (const QFileInfo& entry : QDir(earlierFolder(source)).entryInfoList({"backup-*.tiebreak"}, QDir::Files))
        backups.push_back({entry.filePath(), entry.baseName().section('-', 1).toInt(), entry.lastModified()});
    std::ranges::sort(backups, std::greater(), &EarlierBackup::number);
    return backups;
}

void rotateBackups(const QString& source, const QString& backupPath)
{
    constexpr qint64 secondsBetween = 3600;
    constexpr std::size_t mostRecent = 8;
    constexpr std::size_t mostKept = 20;
    const std::vector<EarlierBackup> backups = earlierBackups(source);
    if (!backups.empty() && std::abs(backups.front().time.secsTo(QDateTime::currentDateTime())) < secondsBetween)
        return;
    copySource(backupPath,
               QString("%1/backup-%2.tiebreak")
                   .arg(earlierFolder(source))
                   .arg(backups.empty() ? 1 : backups.front().number + 1),
               {});

    // Past the most recent ones, only the last of each day stays.
    std::size_t kept = 1;
    QDate lastDay;
    for (const EarlierBackup& backup : backups) {
        if (kept < mostRecent || (kept < mostKept && backup.time.date() != lastDay))
            ++kept;
        else
            QFile::remove(backup.path);
        lastDay = backup.time.date();
    }
}

} // namespace tiebreak

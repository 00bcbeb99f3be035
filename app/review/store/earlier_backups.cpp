#include "app/review/store/earlier_backups.h"

#include "app/review/store/places.h"
#include "app/review/store/source_copy.h"

#include <QDir>

namespace tiebreak {
namespace {

QString earlierFolder(const QString& source)
{
    return backupFolder() + '/' + storageName(source);
}

void addBackup(const QString& source, const QString& path, const QString& tag)
{
    const std::vector<EarlierBackup> backups = earlierBackups(source);
    const int number = backups.empty() ? 1 : backups.front().number + 1;
    makePrivateFolderFor(earlierFolder(source));
    copySource(path, earlierFolder(source) + "/backup-" + QString::number(number) + tag + ".tiebreak", {});
}

} // namespace

std::vector<EarlierBackup> earlierBackups(const QString& source)
{
    std::vector<EarlierBackup> backups;
    for (const QFileInfo& entry : QDir(earlierFolder(source)).entryInfoList({"backup-*.tiebreak"}, QDir::Files))
        backups.push_back({entry.filePath(), entry.baseName().section('-', 1, 1).toInt(), entry.lastModified(),
                           entry.baseName().count('-') > 1});
    std::ranges::sort(backups, std::greater(), &EarlierBackup::number);
    return backups;
}

void keepForGood(const QString& source, const QString& path, const QString& tag)
{
    const QString ending = '-' + tag + ".tiebreak";
    if (std::ranges::none_of(earlierBackups(source),
                             [&](const EarlierBackup& one) { return one.path.endsWith(ending); }))
        addBackup(source, path, '-' + tag);
}

void rotateBackups(const QString& source, const QString& backupPath)
{
    constexpr qint64 secondsBetween = 3600;
    constexpr std::size_t mostRecent = 8;
    constexpr std::size_t mostKept = 20;
    std::vector<EarlierBackup> backups = earlierBackups(source);
    std::erase_if(backups, std::mem_fn(&EarlierBackup::isKeptForGood));
    if (!backups.empty() && std::abs(backups.front().time.secsTo(QDateTime::currentDateTime())) < secondsBetween)
        return;
    addBackup(source, backupPath, {});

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

#include "app/base/cache_folder.h"

#include "app/base/application.h"
#include "app/base/hash.h"
#include "app/base/platform.h"
#include "app/base/text.h"

#include <QDateTime>
#include <QDir>

namespace tiebreak {
namespace {

QFileInfoList cacheFiles(const QStringList& patterns)
{
    return QDir(userCacheFolder()).entryInfoList(patterns, QDir::Files);
}

QString manifestBeside(const QFileInfo& columns)
{
    return columns.dir().filePath(columns.completeBaseName() + ".manifest");
}

void removeLeftovers()
{
    for (const QFileInfo& entry : cacheFiles({"*.unfinished"})) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly) && platform::tryLock(file))
            file.remove();
    }
}

} // namespace

CachePaths cachePathsOf(const QString& source)
{
    const QString stem = userCacheFolder() + '/' + toQString(toHex(hashBytes(source.toStdString())));
    return {stem + ".columns", stem + ".manifest"};
}

QString cacheTemporaryTemplate()
{
    return userCacheFolder() + "/XXXXXX.unfinished";
}

std::uint64_t cacheSize()
{
    std::uint64_t size = 0;
    for (const QFileInfo& entry : cacheFiles({"*.columns", "*.manifest", "*.unfinished"}))
        size += entry.size();
    return size;
}

std::uint64_t cacheLimit()
{
    bool isGiven = false;
    const int megabytes = qEnvironmentVariableIntValue("TIEBREAK_CACHE_MB", &isGiven);
    return static_cast<std::uint64_t>(isGiven ? std::max(0, megabytes) : 10240) << 20U;
}

void trimCache(const QString& keptSource)
{
    removeLeftovers();
    QFileInfoList all = cacheFiles({"*.columns"});
    std::ranges::sort(all, {},
                      [](const QFileInfo& columns) { return QFileInfo(manifestBeside(columns)).lastModified(); });
    for (const QFileInfo& columns : std::as_const(all)) {
        if (columns.filePath() != cachePathsOf(keptSource).columns && cacheSize() > cacheLimit()) {
            QFile::remove(manifestBeside(columns));
            QFile::remove(columns.filePath());
        }
    }
}

void clearCache()
{
    removeLeftovers();
    for (const QFileInfo& entry : cacheFiles({"*.columns", "*.manifest"}))
        QFile::remove(entry.filePath());
}

} // namespace tiebreak

#include "app/base/cache_folder.h"

#include "app/base/application.h"
#include "app/base/atomic_file.h"
#include "app/base/hash.h"
#include "app/base/platform.h"
#include "app/base/text.h"

#include <QDateTime>
#include <QDir>

#include <mutex>
#include <set>

namespace tiebreak {
namespace {

QFileInfoList cacheFiles(const QStringList& patterns)
{
    return QDir(userCacheFolder()).entryInfoList(patterns, QDir::Files | QDir::Hidden);
}

QString manifestBeside(const QFileInfo& columns)
{
    return columns.dir().filePath(columns.completeBaseName() + ".manifest");
}

QString stemOf(const QString& path)
{
    return userCacheFolder() + '/' + toQString(toHex(hashBytes(path.toStdString())));
}

struct HeldStems {
    std::mutex mutex;
    std::multiset<QString> stems;
};

HeldStems& heldStems()
{
    static HeldStems held;
    return held;
}

bool isHeld(const QFileInfo& cached)
{
    const std::scoped_lock lock(heldStems().mutex);
    return heldStems().stems.contains(cached.baseName().section('-', 0, 0));
}

} // namespace

CacheHold::CacheHold(const QString& path) : stem_(QFileInfo(stemOf(path)).fileName())
{
    const std::scoped_lock lock(heldStems().mutex);
    heldStems().stems.insert(stem_);
}

CacheHold::~CacheHold()
{
    const std::scoped_lock lock(heldStems().mutex);
    heldStems().stems.erase(heldStems().stems.find(stem_));
}

CachePaths cachePathsOf(const QString& source)
{
    const QString stem = stemOf(source);
    return {stem + ".columns", stem + ".manifest"};
}

QString convertedPathOf(const QString& path, const platform::FileStamp& stamp, std::string_view options)
{
    // Raise this with any change to what conversion writes, so that older copies are not reused.
    constexpr std::uint64_t convertedLayout = 3;
    const std::uint64_t state = mixBits(mixBits(stamp.size + stamp.inode) + stamp.modifiedNs) + stamp.changedNs;
    return stemOf(path) + '-' +
           toQString(
               toHex(mixBits(mixBits(state) + convertedLayout) ^ hashBytes(version().toStdString().append(options)))) +
           ".lines";
}

QString cacheTemporaryTemplate()
{
    return userCacheFolder() + '/' + temporaryName("XXXXXX");
}

std::uint64_t cacheSize()
{
    std::uint64_t size = 0;
    for (const QFileInfo& entry : cacheFiles({"*.columns", "*.manifest", "*.lines", temporaryName("*")}))
        size += entry.size();
    return size;
}

std::uint64_t cacheLimit()
{
    bool isGiven = false;
    const int megabytes = qEnvironmentVariableIntValue("TIEBREAK_CACHE_MB", &isGiven);
    return static_cast<std::uint64_t>(isGiven ? std::max(0, megabytes) : 10240) << 20U;
}

void trimCache()
{
    clearLeftovers(userCacheFolder());
    QFileInfoList all = cacheFiles({"*.columns", "*.lines"});
    std::ranges::sort(all, {}, [](const QFileInfo& columns) {
        return std::max(columns.lastModified(), QFileInfo(manifestBeside(columns)).lastModified());
    });
    for (const QFileInfo& columns : std::as_const(all)) {
        if (!isHeld(columns) && cacheSize() > cacheLimit()) {
            QFile::remove(manifestBeside(columns));
            QFile::remove(columns.filePath());
        }
    }
}

void clearCache()
{
    clearLeftovers(userCacheFolder());
    for (const QFileInfo& entry : cacheFiles({"*.columns", "*.manifest", "*.lines"}))
        QFile::remove(entry.filePath());
}

} // namespace tiebreak

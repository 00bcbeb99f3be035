#pragma once

#include "app/base/platform.h"

#include <QString>

#include <cstdint>

/// The folder that holds every source's cached columns. All of it can be deleted at any time.
namespace tiebreak {

struct CachePaths {
    QString columns;
    QString manifest;
};

/// While it lives, trimCache() in this process spares what is cached for a file or folder.
class CacheHold {
public:
    explicit CacheHold(const QString& path);
    ~CacheHold();
    Q_DISABLE_COPY_MOVE(CacheHold)

private:
    QString stem_;
};

CachePaths cachePathsOf(const QString& source);
/// Returns the path of the converted copy of this version of a file, when it is read with these options.
QString convertedPathOf(const QString& path, const platform::FileStamp& stamp, std::string_view options);
/// Returns a name template for a QTemporaryFile in the cache folder.
QString cacheTemporaryTemplate();

std::uint64_t cacheSize();
/// Returns the cache's size limit in bytes: 10 GiB, unless TIEBREAK_CACHE_MB sets another.
std::uint64_t cacheLimit();
/// Deletes the least recently used caches that are not held, until the rest fit the limit.
void trimCache();
void clearCache();

} // namespace tiebreak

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

CachePaths cachePathsOf(const QString& source);
/// Returns the path of the converted copy of this version of a file, when it is read with these options.
QString convertedPathOf(const QString& path, const platform::FileStamp& stamp, std::string_view options);
/// Returns a name template for a QTemporaryFile in the cache folder.
QString cacheTemporaryTemplate();

std::uint64_t cacheSize();
/// Returns the cache's size limit in bytes: 10 GiB, unless TIEBREAK_CACHE_MB sets another.
std::uint64_t cacheLimit();
/// Deletes the least recently used caches until the rest fit the limit. The cache of `keptSource` is never deleted.
void trimCache(const QString& keptSource);
void clearCache();

} // namespace tiebreak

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
/// Where this version of a file is kept as JSON, with "%1" in the place of the size of that.
QString convertedPathOf(const QString& path, const platform::FileStamp& stamp);
/// For QTemporaryFile.
QString cacheTemporaryTemplate();

std::uint64_t cacheSize();
/// 10 GiB, or TIEBREAK_CACHE_MB.
std::uint64_t cacheLimit();
/// Deletes the least recently used caches until the rest fit the limit. That of `keptSource` stays in any case.
void trimCache(const QString& keptSource);
void clearCache();

} // namespace tiebreak

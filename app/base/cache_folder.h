#pragma once

#include <QString>

#include <cstdint>

/// The folder that holds every source's cached columns. All of it can be deleted at any time.
namespace tiebreak {

struct CachePaths {
    QString columns;
    QString manifest;
};

CachePaths cachePathsOf(const QString& source);
/// A template for QTemporaryFile. Such a file is cleared away unless it is locked.
QString cacheTemporaryTemplate();

std::uint64_t cacheSize();
/// 10 GiB, or TIEBREAK_CACHE_MB.
std::uint64_t cacheLimit();
/// Deletes the least recently used caches until the rest fit the limit. That of `keptSource` stays in any case.
void trimCache(const QString& keptSource);
void clearCache();

} // namespace tiebreak

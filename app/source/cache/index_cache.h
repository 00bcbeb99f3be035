#pragma once

#include "app/source/cache/column_file.h"
#include "app/source/index/indexer.h"

namespace tiebreak {

/// Keeps a large source's columns on disk between runs. Whatever goes wrong with the cache only costs time.
class IndexCache {
public:
    /// Returns the cached index if it is intact and the source is unchanged. Otherwise it builds a new index and caches
    /// it.
    IndexPtr open(const IndexPlan& plan, const Progress& progress);
    /// Updates the cache after a write-back has changed the index that open() last returned.
    void update(const Index& rewritten);
    /// Stops those updates, because another index of the source is about to take over its cache.
    void release() { extents_.clear(); }

    /// Says why the last open() could not use the cache that it found. It is empty if the cache was used or was only
    /// out of date.
    const Message& damage() const { return damage_; }

private:
    IndexPtr load(const IndexPlan& plan, const QStringList& paths, const Progress& progress);
    IndexPtr build(const IndexPlan& plan, const Progress& progress);

    /// Empty while the index is not cached.
    std::vector<SegmentExtent> extents_;
    platform::FileStamp columnsStamp_;
    std::string key_;
    Message damage_;
};

} // namespace tiebreak

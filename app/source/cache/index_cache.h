#pragma once

#include "app/source/cache/column_file.h"
#include "app/source/index/indexer.h"

namespace tiebreak {

/// Keeps a large source's columns on disk between runs. Whatever goes wrong with the cache only costs time.
class IndexCache {
public:
    /// The cached index if it is whole and the source unchanged; else a new one, which is cached in turn.
    IndexPtr open(const QString& source, const CodebookPtr& codebook, const DecisionPolicy* policy,
                  const Progress& progress);
    /// Lets the cache follow a write-back to the index that open() last gave.
    void update(const Index& rewritten);

    /// Why the last open() could not use the cache that it found; empty if it could, or if that was only out of date.
    const Message& damage() const { return damage_; }

private:
    IndexPtr load(const QString& source, const CodebookPtr& codebook, const QStringList& paths,
                  const Progress& progress);
    IndexPtr build(const QString& source, const CodebookPtr& codebook, const DecisionPolicy* policy,
                   const Progress& progress);

    /// Empty while the index is not cached.
    std::vector<SegmentExtent> extents_;
    platform::FileStamp columnsStamp_;
    Message damage_;
};

} // namespace tiebreak

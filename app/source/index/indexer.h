#pragma once

#include "app/base/progress.h"
#include "app/source/index/index.h"

namespace tiebreak {

/// Receives each finished segment with its number, and may replace it with an equal one, such as a copy mapped from the
/// cache. It is called from several threads.
using SegmentKeeper = std::function<void(std::size_t, Segment&)>;

/// Reads a source in one pass, on all cores. Throws when it holds no readable record.
IndexPtr buildIndex(const IndexPlan& plan, const Progress& progress, const SegmentKeeper& keep = {});
/// An index of only the first few thousand records.
IndexPtr buildPreview(const IndexPlan& plan);

/// The first few records, by which a codebook is chosen.
std::vector<Json> sampleRecords(const QString& source, const Reading& reading = {});

} // namespace tiebreak

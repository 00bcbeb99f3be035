#pragma once

#include "app/source/index/segment.h"

#include <QFile>

#include <atomic>

namespace tiebreak {

/// Where a segment lies in a ColumnFile: its arrays, then the directory that describes them.
struct SegmentExtent {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::uint64_t directorySize = 0;
    std::uint64_t directoryHash = 0;
};

/// Segments on disk, read through memory maps, so that the system can page them out. Any thread may call it.
class ColumnFile {
public:
    explicit ColumnFile(QFile& file) : file_(file) {}

    /// Throws Error.
    SegmentExtent append(const Segment& segment);
    /// The returned segment stays valid after this object and its file are gone. Throws DamagedCache if the directory,
    /// or a column that locates the records, does not match its checksum.
    Segment map(const SegmentExtent& extent, bool verifies) const;

private:
    QFile& file_;
    std::atomic<std::uint64_t> end_ = 0;
};

} // namespace tiebreak

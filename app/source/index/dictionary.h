#pragma once

#include "app/source/index/chunk.h"

namespace tiebreak {

/// Numbers the values of a whole column, in which each segment has codes of its own. Counting by these numbers reads
/// no text. Values that differ only in case are one value, as they are in a query.
struct Dictionary {
    using ValueId = std::uint32_t;

    /// Each chunk must have texts.
    explicit Dictionary(std::vector<Chunk> columnChunks);

    std::vector<Chunk> chunks;
    /// For each segment, the value that each of its codes stands for.
    std::vector<std::vector<ValueId>> ids;
    /// Each value's first spelling in byte order. Value 0 is the missing one.
    std::vector<std::string_view> values;
};

} // namespace tiebreak

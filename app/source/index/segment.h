#pragma once

#include "app/source/index/chunk.h"
#include "app/source/index/columns.h"
#include "app/source/index/problem.h"

namespace tiebreak {

/// A run of consecutive records, column by column. Segments share nothing, so all cores can build and scan them.
struct Segment {
    Row rowCount = 0;
    /// The source's fields come in the order of first appearance.
    std::vector<std::pair<std::string, Chunk>> chunks;
    /// Rows are counted within the segment.
    std::vector<Problem> problems;
    std::uint64_t unlistedProblems = 0;

    /// Returns an absent chunk if the name is unknown.
    Chunk chunk(std::string_view name) const
    {
        const auto found = std::ranges::find(chunks, name, &std::pair<std::string, Chunk>::first);
        return found == chunks.end() ? Chunk() : found->second;
    }

    void report(Problem problem)
    {
        constexpr std::size_t mostListed = 2000;
        if (problems.size() < mostListed || (problem.skipped && problems.size() < 2 * mostListed))
            problems.push_back(std::move(problem));
        else
            ++unlistedProblems;
    }
};

} // namespace tiebreak

#pragma once

#include "app/source/index/chunk.h"

namespace tiebreak {

/// A TextTable that grows.
class TextPool {
public:
    /// The code of `text`, which is added if it is new.
    Code intern(std::string_view text);
    /// Adds `text` without looking for it, for texts that never repeat.
    Code append(std::string_view text);

    TextTable table() const { return {starts_, bytes_}; }
    std::size_t size() const { return starts_.size() - 1; }
    std::string_view operator[](std::size_t code) const { return table()[code]; }

private:
    struct Slot {
        std::uint32_t hash = 0;
        Code code = 0;
    };

    void grow();

    std::vector<std::uint32_t> starts_{0, 1};
    std::string bytes_{'\0'};
    std::vector<Slot> slots_;
};

} // namespace tiebreak

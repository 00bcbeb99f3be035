#pragma once

#include "app/source/index/text_pool.h"

namespace tiebreak {

struct ChunkTraits {
    /// Values hardly ever repeat, so looking for repeats is wasted.
    bool distinct = false;
    /// Never taken for numbers or booleans, whatever they look like.
    bool alwaysText = false;
    bool searchable = false;
};

/// Collects one column's values, in row order, and chooses their encoding.
class ChunkBuilder {
public:
    explicit ChunkBuilder(ChunkTraits traits = {}) : traits_(traits) {}

    void set(std::size_t row, double number);
    void set(std::size_t row, std::string_view text);
    /// Adds an item to the row's list. Empty text marks a list that is present but has no items.
    void append(std::size_t row, std::string_view text);

    Chunk finish(std::size_t rowCount);

private:
    struct Cell {
        std::uint32_t row;
        Code code;
    };

    Code encode(std::string_view text);
    void turnNumbersIntoText();

    ChunkTraits traits_;
    std::vector<double> numbers_;
    std::vector<Cell> cells_;
    TextPool texts_;
    bool isList_ = false;
};

/// The chunk itself if it holds texts; else its numbers as text.
Chunk asTexts(const Chunk& chunk, std::size_t rowCount);
/// One text a row, given as its code in `texts`.
Chunk codedChunk(std::vector<Code> codes, TextPool texts);

} // namespace tiebreak

#pragma once

#include "app/source/index/text_pool.h"

namespace tiebreak {

struct ChunkTraits {
    /// Set this if values hardly ever repeat, so that no time is spent looking for repeats.
    bool distinct = false;
    /// Set this to keep values as text even if they look like numbers or booleans.
    bool alwaysText = false;
    bool searchable = false;
    /// Set this if the texts are too long to keep twice. They are then slower to sort.
    bool isLong = false;
};

/// Collects one column's values, in row order, and chooses their encoding.
class ChunkBuilder {
public:
    ChunkBuilder() = default;
    explicit ChunkBuilder(ChunkTraits traits) : traits_(traits) {}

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

    struct NumberCell {
        std::uint32_t row;
        double number;
    };

    Code encode(std::string_view text);
    void turnNumbersIntoText();

    ChunkTraits traits_;
    std::vector<NumberCell> numbers_;
    std::vector<Cell> cells_;
    TextPool texts_;
    bool isList_ = false;
};

/// Returns the chunk unchanged if it holds texts, and otherwise converts its numbers to text.
Chunk asTexts(const Chunk& chunk, std::size_t rowCount);
/// Makes a chunk with one text for each row, given as its code in `texts`.
Chunk codedChunk(std::vector<Code> codes, TextPool texts);

} // namespace tiebreak

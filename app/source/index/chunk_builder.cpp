#include "app/source/index/chunk_builder.h"

#include "app/base/text.h"
#include "app/source/index/substring.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tiebreak {
namespace {

struct TextStorage {
    std::vector<Code> codes;
    std::vector<std::uint32_t> listStarts;
    TextPool texts;
    TextPool folded;
};

/// "007" and twenty-digit accession numbers would lose something as numbers.
bool readsAsNumber(std::string_view text)
{
    constexpr double largestExact = 0x1p53;
    const bool padded = text.size() > 1 && text[0] == '0' && text[1] != '.';
    const auto number = parseNumber(text);
    return number && !padded && std::abs(*number) < largestExact;
}

ValueKind kindOf(const TextTable& texts)
{
    bool numbers = true;
    bool booleans = true;
    for (std::size_t code = 1; code < texts.size() && (numbers || booleans); ++code) {
        numbers = numbers && readsAsNumber(texts[code]);
        booleans = booleans && texts[code].size() > 3 && parseBoolean(texts[code]).has_value();
    }
    if (texts.size() <= 1)
        return ValueKind::Empty;
    if (numbers)
        return ValueKind::Number;
    return booleans ? ValueKind::Boolean : ValueKind::Text;
}

Chunk toChunk(const std::shared_ptr<TextStorage>& storage, ValueKind kind)
{
    return {.encoding = storage->listStarts.empty() ? Encoding::Coded : Encoding::List,
            .kind = kind,
            .values = std::as_bytes(std::span(storage->codes)),
            .listStarts = storage->listStarts,
            .texts = storage->texts.table(),
            .storage = storage};
}

} // namespace

void ChunkBuilder::set(std::size_t row, double number)
{
    if (!cells_.empty() || traits_.alwaysText) {
        set(row, formatNumber(number));
        return;
    }
    if (!numbers_.empty() && numbers_.back().row == row)
        numbers_.pop_back();
    numbers_.push_back({static_cast<std::uint32_t>(row), number});
}

void ChunkBuilder::set(std::size_t row, std::string_view text)
{
    if (text.empty())
        return;
    const Code code = encode(text);
    if (!cells_.empty() && cells_.back().row == row)
        cells_.pop_back();
    cells_.push_back({static_cast<std::uint32_t>(row), code});
}

void ChunkBuilder::append(std::size_t row, std::string_view text)
{
    isList_ = true;
    const Code code = encode(text);
    for (auto cell = cells_.rbegin(); cell != cells_.rend() && cell->row == row && cell - cells_.rbegin() < 256;
         ++cell) {
        if (cell->code == code)
            return;
    }
    cells_.push_back({static_cast<std::uint32_t>(row), code});
}

Code ChunkBuilder::encode(std::string_view text)
{
    if (!numbers_.empty())
        turnNumbersIntoText();
    return traits_.distinct && !text.empty() ? texts_.append(text) : texts_.intern(text);
}

void ChunkBuilder::turnNumbersIntoText()
{
    for (const auto [row, number] : numbers_) {
        if (!std::isnan(number))
            cells_.push_back({row, texts_.intern(formatNumber(number))});
    }
    numbers_.clear();
}

Chunk ChunkBuilder::finish(std::size_t rowCount)
{
    if (cells_.empty()) {
        if (numbers_.empty())
            return {};
        std::vector<double> column(rowCount, missingNumber);
        for (const auto [row, number] : numbers_)
            column[row] = number;
        return Chunk::of(std::move(column));
    }

    const auto storage = std::make_shared<TextStorage>();
    storage->texts = std::move(texts_);
    storage->codes.resize(isList_ ? cells_.size() : rowCount);
    if (isList_) {
        storage->listStarts.resize(rowCount + 1);
        for (const Cell& cell : cells_)
            ++storage->listStarts[cell.row + 1];
        std::partial_sum(storage->listStarts.begin(), storage->listStarts.end(), storage->listStarts.begin());
        std::ranges::transform(cells_, storage->codes.begin(), &Cell::code);
    } else {
        for (const Cell& cell : cells_)
            storage->codes[cell.row] = cell.code;
    }

    Chunk chunk = toChunk(storage, traits_.alwaysText ? ValueKind::Text : kindOf(storage->texts.table()));
    if (traits_.searchable) {
        std::string text;
        for (std::size_t code = 1; code < chunk.texts.size(); ++code) {
            text.clear();
            (traits_.isLong ? appendFoldedExcerpts : appendFolded)(text, chunk.texts[code]);
            storage->folded.append(text);
        }
        chunk.folded = storage->folded.table();
        chunk.hasOnlyExcerpts = traits_.isLong;
    }
    return chunk;
}

Chunk asTexts(const Chunk& chunk, std::size_t rowCount)
{
    if (chunk.hasTexts())
        return chunk;
    TextPool texts;
    std::vector<Code> codes(rowCount);
    for (std::size_t row = 0; chunk.encoding != Encoding::Absent && row < rowCount; ++row)
        codes[row] = texts.intern(chunk.text(row));
    return codedChunk(std::move(codes), std::move(texts));
}

Chunk codedChunk(std::vector<Code> codes, TextPool texts)
{
    const auto storage = std::make_shared<TextStorage>();
    storage->codes = std::move(codes);
    storage->texts = std::move(texts);
    return toChunk(storage, ValueKind::Text);
}

} // namespace tiebreak

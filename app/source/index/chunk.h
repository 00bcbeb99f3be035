#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tiebreak {

inline constexpr float missingScore = std::numeric_limits<float>::quiet_NaN();
inline constexpr double missingNumber = std::numeric_limits<double>::quiet_NaN();

/// A position in a TextTable. Code 0 is the empty text, which stands for a missing value.
using Code = std::uint32_t;

/// Texts laid end to end, each followed by a zero byte. A text may appear more than once.
struct TextTable {
    std::span<const std::uint32_t> starts;
    std::string_view bytes;

    std::size_t size() const { return starts.empty() ? 0 : starts.size() - 1; }
    std::string_view operator[](std::size_t code) const
    {
        return {bytes.data() + starts[code], starts[code + 1] - starts[code] - 1};
    }
};

enum class Encoding : std::uint8_t { Absent, Float32, Float64, Word64, Coded, List };
enum class ValueKind : std::uint8_t { Empty, Number, Boolean, Text };

/// One column's values for one segment of rows: an immutable view, cheap to copy.
struct Chunk {
    Encoding encoding = Encoding::Absent;
    ValueKind kind = ValueKind::Empty;
    std::span<const std::byte> values;
    /// Where each row's codes begin, in a List. A list that is present but empty holds code 0 alone.
    std::span<const std::uint32_t> listStarts;
    TextTable texts;
    /// A copy of `texts` without case or accents. Only columns that are searched by substring have it.
    TextTable folded;
    std::shared_ptr<const void> storage;
    /// Whether `folded` has only the excerpts of appendFoldedExcerpts(), which spares long texts a second copy.
    bool hasOnlyExcerpts = false;

    template <typename Value>
    static Chunk of(std::vector<Value> values)
    {
        static_assert(std::is_floating_point_v<Value> || std::is_same_v<Value, std::uint64_t>);
        const auto owned = std::make_shared<const std::vector<Value>>(std::move(values));
        constexpr Encoding wide = std::is_same_v<Value, double> ? Encoding::Float64 : Encoding::Word64;
        return {.encoding = std::is_same_v<Value, float> ? Encoding::Float32 : wide,
                .kind = ValueKind::Number,
                .values = std::as_bytes(std::span(*owned)),
                .storage = owned};
    }

    template <typename Value>
    std::span<const Value> as() const
    {
        return {reinterpret_cast<const Value*>(values.data()), values.size() / sizeof(Value)};
    }

    bool hasTexts() const { return encoding == Encoding::Coded || encoding == Encoding::List; }

    std::span<const Code> codesAt(std::size_t row) const
    {
        if (encoding == Encoding::List)
            return as<Code>().subspan(listStarts[row], listStarts[row + 1] - listStarts[row]);
        return encoding == Encoding::Coded ? as<Code>().subspan(row, 1) : std::span<const Code>();
    }

    /// The row's code, or the first of its list; 0 where there is none.
    Code codeAt(std::size_t row) const
    {
        const auto codes = codesAt(row);
        return codes.empty() ? 0 : codes.front();
    }

    /// The row's stored text, or the first of its list.
    std::string_view view(std::size_t row) const
    {
        const auto codes = codesAt(row);
        return codes.empty() ? std::string_view() : texts[codes.front()];
    }

    /// Returns the row's number, or NaN if it is missing or not a number.
    double number(std::size_t row) const;
    /// Any value as text; a list is joined by "; ".
    std::string text(std::size_t row) const;
};

} // namespace tiebreak

#include "app/query/matchers.h"

#include "app/base/text.h"
#include "app/source/index/substring.h"

#include <cmath>
#include <cstring>

namespace tiebreak {
namespace {

bool isEmpty(const Mask& mask)
{
    return std::memchr(mask.data(), 1, mask.size()) == nullptr;
}

/// `passes` has a byte for each code.
void keepCodes(const Chunk& chunk, const Mask& passes, Mask& mask)
{
    const auto codes = chunk.as<Code>();
    const std::span<std::uint8_t> rows(mask);
    const std::span<const std::uint8_t> table(passes);
    if (chunk.encoding == Encoding::Coded) {
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] &= table[codes[row]];
        return;
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row] != 0)
            rows[row] = std::ranges::any_of(chunk.codesAt(row), [&](Code code) { return table[code] != 0; });
    }
}

/// The closed interval of this precision's numbers.
template <typename Number>
std::pair<Number, Number> endsOf(const Interval& interval)
{
    constexpr Number infinity = std::numeric_limits<Number>::infinity();
    const auto rounded = [](double end) {
        constexpr double largest = std::numeric_limits<Number>::max();
        return static_cast<Number>(std::clamp(end, -largest, largest));
    };
    const Number low = rounded(interval.low);
    const Number high = rounded(interval.high);
    return {interval.isLowOpen ? std::nextafter(low, infinity) : low,
            interval.isHighOpen ? std::nextafter(high, -infinity) : high};
}

template <typename Number>
void keepNumbers(std::span<const Number> numbers, const Interval& interval, std::span<std::uint8_t> rows)
{
    const auto [low, high] = endsOf<Number>(interval);
    for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row] &=
            static_cast<std::uint8_t>(static_cast<int>(numbers[row] >= low) & static_cast<int>(numbers[row] <= high));
}

void keepValues(const Field& field, const Chunk& chunk, const std::function<bool(std::string_view)>& test, Mask& mask)
{
    if (!chunk.hasTexts()) {
        for (std::size_t row = 0; row < mask.size(); ++row)
            mask[row] = mask[row] != 0 && !std::isnan(chunk.number(row)) && test(chunk.text(row));
        return;
    }
    Mask passes(chunk.texts.size());
    for (std::size_t code = 1; code < passes.size(); ++code)
        passes[code] =
            field.decode ? std::ranges::any_of(field.decode(chunk.texts[code]), test) : test(chunk.texts[code]);
    keepCodes(chunk, passes, mask);
}

} // namespace

Matcher matchAll(std::vector<Matcher> parts)
{
    return [parts = std::move(parts)](std::size_t segment, Mask& mask) {
        for (auto part = parts.begin(); part != parts.end() && !isEmpty(mask); ++part)
            (*part)(segment, mask);
    };
}

Matcher matchAny(std::vector<Matcher> parts)
{
    if (parts.size() == 1)
        return std::move(parts.front());
    std::ranges::transform(parts, parts.begin(), [](Matcher& part) { return matchNot(std::move(part)); });
    return matchNot(matchAll(std::move(parts)));
}

Matcher matchNot(Matcher inner)
{
    return [inner = std::move(inner)](std::size_t segment, Mask& mask) {
        Mask matching = mask;
        inner(segment, matching);
        std::ranges::transform(mask, matching, mask.begin(), std::bit_xor<std::uint8_t>());
    };
}

Matcher matchValues(Field field, std::function<bool(std::string_view)> test)
{
    return [field = std::move(field), test = std::move(test)](std::size_t segment, Mask& mask) {
        keepValues(field, field.chunk(segment), test, mask);
    };
}

Matcher matchDuplicates(SnapshotPtr snapshot)
{
    return [snapshot = std::move(snapshot)](std::size_t segment, Mask& mask) {
        const Groups& copies = snapshot->copies();
        const Row first = snapshot->index->table().firstRow(segment);
        for (Row row = 0; row < mask.size(); ++row)
            mask[row] &= static_cast<std::uint8_t>(copies.hasOthers(first + row));
    };
}

Matcher matchPresent(Field field)
{
    if (field.kind == ValueKind::Number)
        return matchNumbers(std::move(field), {});
    return matchValues(std::move(field), [](std::string_view) { return true; });
}

Matcher matchNumbers(Field field, Interval interval)
{
    return [field = std::move(field), interval](std::size_t segment, Mask& mask) {
        const Chunk chunk = field.chunk(segment);
        const auto isInside = [ends = endsOf<double>(interval)](std::string_view text) {
            const auto number = parseNumber(text);
            return number && *number >= ends.first && *number <= ends.second;
        };
        if (chunk.encoding == Encoding::Float32)
            keepNumbers(chunk.as<float>(), interval, mask);
        else if (chunk.encoding == Encoding::Float64)
            keepNumbers(chunk.as<double>(), interval, mask);
        else
            keepValues(field, chunk, isInside, mask);
    };
}

Matcher matchSubstring(Field field, std::string_view text)
{
    return [field = std::move(field), needle = folded(text)](std::size_t segment, Mask& mask) {
        const Chunk chunk = field.chunk(segment);
        if (chunk.hasTexts())
            keepCodes(chunk, textsContaining(chunk, needle), mask);
        else
            std::ranges::fill(mask, 0);
    };
}

} // namespace tiebreak

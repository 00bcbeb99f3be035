#pragma once

#include "app/query/field.h"

/// Tests that run over a column one segment at a time.
namespace tiebreak {

/// One byte a row of a segment, 1 or 0.
using Mask = std::vector<std::uint8_t>;
/// Clears the rows that fail.
using Matcher = std::function<void(std::size_t segment, Mask& mask)>;

/// Both ends count, unless they are marked as open.
struct Interval {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    bool isLowOpen = false;
    bool isHighOpen = false;
};

Matcher matchAll(std::vector<Matcher> parts);
Matcher matchAny(std::vector<Matcher> parts);
Matcher matchNot(Matcher inner);

/// Any of the row's values passes. The test runs once for each distinct text.
Matcher matchValues(Field field, std::function<bool(std::string_view)> test);
Matcher matchPresent(Field field);
Matcher matchDuplicates(IndexPtr index);
/// The ends are first rounded to the precision of the column.
Matcher matchNumbers(Field field, Interval interval);
/// Without regard to case or accents. The field must be one that the index keeps folded.
Matcher matchSubstring(Field field, std::string_view text);

} // namespace tiebreak

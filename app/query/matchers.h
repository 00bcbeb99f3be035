#pragma once

#include "app/query/field.h"

/// Tests that run over a column one segment at a time.
namespace tiebreak {

/// Has one byte for each row of a segment: 1 if the row matches, and 0 if not.
using Mask = std::vector<std::uint8_t>;
/// Sets the mask to 0 for the rows that do not match.
using Matcher = std::function<void(std::size_t segment, Mask& mask)>;

/// Both ends are included, unless they are marked as open.
struct Interval {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    bool isLowOpen = false;
    bool isHighOpen = false;
};

Matcher matchAll(std::vector<Matcher> parts);
Matcher matchAny(std::vector<Matcher> parts);
Matcher matchNot(Matcher inner);

/// Matches a row if any of its values passes the test. The test runs once for each distinct text.
Matcher matchValues(Field field, std::function<bool(std::string_view)> test);
Matcher matchPresent(Field field);
Matcher matchDuplicates(SnapshotPtr snapshot);
/// Matches numbers in the interval, whose ends are first rounded to the precision of the column.
Matcher matchNumbers(Field field, Interval interval);
/// Matches text that contains `text`, ignoring case and accents. The index must keep a folded copy of the field.
Matcher matchSubstring(Field field, std::string_view text);

} // namespace tiebreak

#pragma once

#include "app/base/json/json.h"
#include "app/base/message.h"

#include <deque>
#include <functional>
#include <optional>

/// What the readers of CSV and RIS share: lines in, and JSON Lines out.
namespace tiebreak {

inline constexpr std::size_t largestRecord = 16U << 20U;
inline constexpr std::size_t mostFields = 2000;

/// In converted text, a problem's message stands as JSON between two of these marks, with "!" in front if something was
/// skipped.
inline constexpr char problemMark = '\x1e';

/// Appends more text, and returns false at the end.
using TextSource = std::function<bool(std::string&)>;

class LineReader {
public:
    LineReader(std::string head, TextSource more);

    /// Returns the line `ahead` lines after the current one, as UTF-8 and without its ending, or null past the end.
    /// Throws Error for a line longer than largestRecord.
    const std::string* peek(std::size_t ahead = 0);
    void skip(std::size_t count = 1);
    /// Returns the number of the current line. The first is 1.
    std::uint64_t number() const { return number_; }

private:
    bool readLine();

    std::string buffer_;
    std::size_t position_ = 0;
    TextSource more_;
    std::deque<std::string> lines_;
    std::uint64_t number_ = 1;
};

/// Puts each record on the line on which it began in the original, so that problems name the right line.
class LineWriter {
public:
    explicit LineWriter(std::function<void(std::string_view)> write) : write_(std::move(write)) {}

    void record(std::uint64_t line, std::string_view json);
    void problem(std::uint64_t line, const Message& message, bool skipped = false);

private:
    void moveTo(std::uint64_t line);

    std::function<void(std::string_view)> write_;
    std::uint64_t line_ = 1;
};

} // namespace tiebreak

#pragma once

#include "app/base/json/json.h"
#include "app/base/message.h"

#include <deque>
#include <functional>
#include <optional>

namespace tiebreak {

class TextStream;

inline constexpr std::size_t largestRecord = 16U << 20U;
inline constexpr std::size_t mostFields = 2000;

/// Throws Error if the record at `line` has grown past largestRecord.
void checkRecordSize(std::size_t size, std::uint64_t line);

/// Reads a text line by line, whatever its line ends, and lets its user look ahead.
class LineReader {
public:
    /// `start` is what has been taken from the stream already.
    LineReader(std::string start, TextStream& stream);

    /// Returns the line `ahead` lines after the current one, as UTF-8 and without its ending, or null past the end.
    /// Throws Error for a line longer than largestRecord.
    const std::string* peek(std::size_t ahead = 0);
    void skip(std::size_t count = 1);
    /// Skips a run of empty lines far faster than skip() would.
    void skipEmptyLines();
    /// Returns the number of the current line. The first is 1.
    std::uint64_t number() const { return number_; }

    /// Appends the next stretch of text, for a format that does not go by lines and has looked at none. Returns false
    /// at the end.
    bool takeText(std::string& text);

private:
    bool readLine();
    bool readMore();

    std::string buffer_;
    std::size_t position_ = 0;
    TextStream& stream_;
    bool hasMore_ = true;
    std::deque<std::string> lines_;
    std::uint64_t number_ = 1;
};

} // namespace tiebreak

#include "app/source/formats/lines.h"

#include "app/base/error.h"
#include "app/base/json/message_json.h"
#include "app/base/json/repair.h"
#include "app/base/text.h"
#include "app/source/messages.h"

#include <nlohmann/json.hpp>

namespace tiebreak {

LineReader::LineReader(std::string head, TextSource more) : buffer_(std::move(head)), more_(std::move(more)) {}

bool LineReader::readLine()
{
    const auto findEnd = [&](std::size_t from) {
        return static_cast<std::size_t>(std::find_if(buffer_.begin() + static_cast<std::ptrdiff_t>(from), buffer_.end(),
                                                     [](char c) { return c == '\n' || c == '\r'; }) -
                                        buffer_.begin());
    };
    std::size_t end = findEnd(position_);
    // One byte past the ending shows whether a carriage return has its line feed.
    while (end + 1 >= buffer_.size() && more_) {
        if (end - position_ > largestRecord) {
            throw Error(msg::lineTooLong(number_ + lines_.size(), largestRecord >> 20U));
        }
        buffer_.erase(0, position_);
        end -= std::exchange(position_, 0);
        if (!more_(buffer_))
            more_ = nullptr;
        end = findEnd(end);
    }
    if (position_ >= buffer_.size())
        return false;
    lines_.push_back(asUtf8(withoutByteOrderMark(std::string_view(buffer_).substr(position_, end - position_))));
    position_ = std::min(buffer_.size(), end + (buffer_.compare(end, 2, "\r\n") == 0 ? 2 : 1));
    return true;
}

const std::string* LineReader::peek(std::size_t ahead)
{
    while (lines_.size() <= ahead) {
        if (!readLine())
            return nullptr;
    }
    return &lines_[ahead];
}

void LineReader::skip(std::size_t count)
{
    for (; count > 0 && peek(); --count, ++number_)
        lines_.pop_front();
}

void LineWriter::moveTo(std::uint64_t line)
{
    for (; line_ < line; ++line_)
        write_("\n");
}

void LineWriter::record(std::uint64_t line, std::string_view json)
{
    moveTo(line);
    write_(json);
}

void LineWriter::problem(std::uint64_t line, const Message& message, bool skipped)
{
    moveTo(line);
    write_(problemMark + std::string(skipped ? "!" : "") + toText(messageToJson(message)) + problemMark);
}

} // namespace tiebreak

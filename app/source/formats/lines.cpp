#include "app/source/formats/lines.h"

#include "app/base/text.h"
#include "app/source/formats/messages.h"
#include "app/source/formats/text_stream.h"

namespace tiebreak {

void checkRecordSize(std::size_t size, std::uint64_t line)
{
    if (size > largestRecord)
        throw Error(msg::recordAtLineTooLarge(line, largestRecord >> 20U));
}

LineReader::LineReader(std::string start, TextStream& stream) : buffer_(std::move(start)), stream_(stream) {}

bool LineReader::readMore()
{
    buffer_.erase(0, std::exchange(position_, 0));
    hasMore_ = hasMore_ && stream_.readInto(buffer_);
    return hasMore_;
}

bool LineReader::readLine()
{
    const auto findEnd = [&](std::size_t from) {
        return static_cast<std::size_t>(std::find_if(buffer_.begin() + static_cast<std::ptrdiff_t>(from), buffer_.end(),
                                                     [](char c) { return c == '\n' || c == '\r'; }) -
                                        buffer_.begin());
    };
    std::size_t end = findEnd(position_);
    // One byte past the ending shows whether a carriage return has its line feed.
    while (end + 1 >= buffer_.size() && hasMore_) {
        if (end - position_ > largestRecord)
            throw Error(msg::lineTooLong(number_ + lines_.size(), largestRecord >> 20U));
        end -= position_;
        readMore();
        end = findEnd(end);
    }
    if (position_ >= buffer_.size())
        return false;
    const std::string_view rest = std::string_view(buffer_).substr(position_);
    lines_.push_back(stream_.lineAsUtf8(withoutByteOrderMark(rest.substr(0, end - position_)), rest));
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

void LineReader::skipEmptyLines()
{
    while (!lines_.empty() && lines_.front().empty())
        skip();
    while (lines_.empty()) {
        // The last byte stays, as it may be half of a line end.
        for (; position_ + 1 < buffer_.size(); ++position_) {
            const char c = buffer_[position_];
            if (c != '\n' && c != '\r')
                return;
            number_ += c == '\n' || buffer_[position_ + 1] != '\n' ? 1 : 0;
        }
        if (!readMore())
            return;
    }
}

bool LineReader::takeText(std::string& text)
{
    if (position_ == buffer_.size() && !readMore())
        return false;
    text.append(buffer_, position_);
    position_ = buffer_.size();
    return true;
}

} // namespace tiebreak

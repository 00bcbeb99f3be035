#include "app/source/index/record_splitter.h"

#include "app/base/json/json.h"
#include "app/base/json/repair.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/source/messages.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace tiebreak {
namespace {

constexpr std::size_t windowSize = 2U << 20U;
constexpr std::size_t usualRecord = 64U << 10U;
constexpr std::size_t parserPadding = 64;
constexpr std::array<std::string_view, 5> envelopeKeys{R"("results")", R"("records")", R"("data")", R"("items")",
                                                       R"("works")"};

} // namespace

std::vector<std::string> Batch::firstRecords() const
{
    constexpr std::size_t mostBytes = 4U << 20U;
    std::vector<std::string> texts;
    std::size_t size = 0;
    for (const RecordSpan& span : std::span(records).first(std::min(records.size(), surveyedRecordCount))) {
        const std::string_view record = span.bytes.substr(0, endOfValue(span.bytes, 0).position);
        const bool hasDialect = span.traits && span.traits->dialect;
        texts.push_back(hasDialect ? span.traits->dialect->completed(repairJson(record).text) : std::string(record));
        size += record.size();
        if (size > mostBytes)
            break;
    }
    return texts;
}

RecordSplitter::RecordSplitter(SourceTextPtr text, std::uint32_t file, std::shared_ptr<const FileTraits> traits)
    : text_(std::move(text)), file_(file), traits_(std::move(traits)), notes_(text_->notes())
{
}

void RecordSplitter::fill(Batch& batch, std::size_t enough)
{
    while (!atEnd_ && !batch.isFull() && batch.records.size() < enough)
        step(batch);
}

void RecordSplitter::takeNotes(Batch& batch)
{
    for (; !notes_.empty() && (notes_.front().offset <= position_ || ahead_.empty()); notes_ = notes_.subspan(1)) {
        const ConversionNote& note = notes_.front();
        report(batch, note.line == 0 && note.skipped ? line_ : note.line, note.message, note.skipped);
    }
}

void RecordSplitter::step(Batch& batch)
{
    skipSeparators();
    takeNotes(batch);
    if (ahead_.empty()) {
        if (context_ != Context::Top)
            report(batch, line_, msg::unclosedList(), true);
        atEnd_ = true;
    } else if (ahead_.front() == '{') {
        if (context_ != Context::Top || !mayBeEnvelope_ || !enterEnvelope(batch))
            takeObject(batch);
    } else if (ahead_.front() == '[' && context_ == Context::Top) {
        advance(1);
        context_ = Context::Array;
        ++indent_;
    } else if (ahead_.front() == ']' && context_ != Context::Top) {
        advance(1);
        if (std::exchange(context_, Context::Top) == Context::Results)
            leaveEnvelope(batch);
    } else if (const ValueEnd end = endOfValue(ahead_, 0);
               context_ != Context::Top && end.status == ValueEnd::Status::Complete) {
        report(batch, line_, msg::skippedItem(), true);
        advance(end.position);
    } else {
        skipBroken(batch, msg::notAnObject());
    }
}

void RecordSplitter::takeObject(Batch& batch)
{
    std::size_t length = wholeLineObject();
    const bool onOneLine = length > 0;
    while (length == 0) {
        const ValueEnd end = endOfValue(ahead_, 0);
        if (end.position > largestRecord) {
            skipBroken(batch, msg::recordTooLarge(largestRecord >> 20U));
            return;
        }
        if (end.status == ValueEnd::Status::Complete) {
            length = end.position;
        } else if (end.status == ValueEnd::Status::Unfinished && !seesEnd()) {
            lookAhead(2 * ahead_.size());
        } else {
            const std::size_t lineEnd = ahead_.find('\n', end.position);
            const std::size_t nextRecord = ahead_.find("\n{");
            skipBroken(batch, explainSyntaxError(ahead_.substr(0, std::min(lineEnd, nextRecord))).cause);
            return;
        }
    }
    if (batch.buffers.empty() || batch.buffers.back() != buffer_)
        batch.buffers.insert(batch.buffers.end(), {traits_, buffer_});
    batch.records.push_back({ahead_.substr(0, length), position_, line_, file_, traits_.get()});
    batch.byteCount += length;
    if (onOneLine) {
        ahead_.remove_prefix(length);
        position_ += length;
    } else {
        advance(length);
    }
}

/// The length of a line that looks like one whole object, or 0. This spares JSON Lines a scan of every byte.
std::size_t RecordSplitter::wholeLineObject()
{
    if (context_ != Context::Top || position_ < noLineEndBefore_)
        return 0;
    const std::size_t lineEnd = std::min(ahead_.find('\n'), ahead_.size());
    noLineEndBefore_ = position_ + lineEnd;
    const std::string_view line = trimmed(ahead_.substr(0, lineEnd));
    // An XML file may have all its records on one line.
    if (text_->isConverted() && line.find("}{\"") != notFound)
        return 0;
    const std::size_t next = skipSpace(ahead_, lineEnd);
    const bool nextOpensObject = next < ahead_.size() ? ahead_[next] == '{' : seesEnd();
    return line.ends_with('}') && nextOpensObject && line.size() <= largestRecord ? line.size() : 0;
}

bool RecordSplitter::enterEnvelope(Batch& batch)
{
    mayBeEnvelope_ = false;
    for (std::size_t at = skipSpace(ahead_, 1); at < ahead_.size() && ahead_[at] == '"';) {
        const std::size_t keyEnd = endOfValue(ahead_, at).position;
        const std::string_view key = ByteRange{at, keyEnd}.in(ahead_);
        const std::size_t value = skipSpace(ahead_, skipSpace(ahead_, keyEnd) + 1);
        if (key == R"("id")" || key == R"("title")" || value >= ahead_.size())
            return false;
        if (std::ranges::count(envelopeKeys, key) > 0 && ahead_[value] == '[') {
            const std::string_view first = ahead_.substr(skipSpace(ahead_, value + 1), 1);
            if (first != "{" && first != "]")
                return false;
            noteTruncation(batch, ahead_.substr(0, at));
            advance(value + 1);
            context_ = Context::Results;
            mayBeEnvelope_ = true;
            return true;
        }
        at = skipSpace(ahead_, skipSpace(ahead_, endOfValue(ahead_, value).position) + 1);
    }
    return false;
}

void RecordSplitter::leaveEnvelope(Batch& batch)
{
    lookAhead(usualRecord);
    const std::string rest = '{' + std::string(ahead_.substr(0, usualRecord));
    const ValueEnd end = endOfValue(rest, 0);
    if (end.status != ValueEnd::Status::Complete)
        return;
    noteTruncation(batch, ahead_.substr(0, end.position - 1));
    advance(end.position - 1);
}

void RecordSplitter::noteTruncation(Batch& batch, std::string_view envelope) const
{
    if (restyled(envelope, {}).find(R"("truncated":true)") != notFound)
        report(batch, line_, msg::truncatedDownload(), false);
}

void RecordSplitter::skipBroken(Batch& batch, const Message& cause)
{
    const std::uint64_t firstLine = line_;
    const std::size_t deepest = indent_;
    std::uint64_t lastLine = line_;
    bool restOfLine = context_ != Context::Top;
    while (!ahead_.empty()) {
        const std::size_t lineEnd = ahead_.find('\n');
        advance(std::min(lineEnd, ahead_.size()));
        lookAhead(usualRecord);
        if (lineEnd == notFound)
            continue;
        skipSeparators();
        if (ahead_.empty() || (indent_ <= deepest && ahead_.front() == '{') ||
            (indent_ < deepest && ahead_.front() == ']')) {
            restOfLine = restOfLine && ahead_.empty();
            break;
        }
        lastLine = line_;
    }
    if (ahead_.empty())
        context_ = Context::Top;
    Message message = msg::skippedRecord(cause);
    if (lastLine > firstLine)
        message = msg::skippedLines(lastLine, cause);
    else if (restOfLine)
        message = msg::skippedRestOfList(cause);
    report(batch, firstLine, message, true);
}

void RecordSplitter::report(Batch& batch, std::uint64_t line, const Message& message, bool skipped) const
{
    batch.problems.push_back({text_->path(), line, message, skipped, static_cast<Row>(batch.records.size())});
}

void RecordSplitter::skipSeparators()
{
    bool startsLine = false;
    for (lookAhead(usualRecord); !ahead_.empty(); lookAhead(usualRecord)) {
        const char c = ahead_.front();
        if (c == '\n') {
            startsLine = true;
            indent_ = 0;
        } else if (isSpace(c)) {
            indent_ += startsLine ? 1 : 0;
        } else if (ahead_.starts_with(byteOrderMark)) {
            // Files that were concatenated have byte order marks in the middle.
            advance(byteOrderMark.size() - 1);
        } else if (c != ',') {
            return;
        }
        advance(1);
    }
}

void RecordSplitter::advance(std::size_t count)
{
    line_ += std::ranges::count(ahead_.substr(0, count), '\n');
    ahead_.remove_prefix(count);
    position_ += count;
}

void RecordSplitter::lookAhead(std::size_t count)
{
    if (buffer_ && (ahead_.size() >= count || seesEnd()))
        return;
    const std::size_t size = std::min<std::uint64_t>(std::max(count, windowSize), text_->size() - position_);
    const std::shared_ptr<const char> bytes = text_->readOnce(position_, size, parserPadding);
    buffer_ = bytes;
    ahead_ = {bytes.get(), size};
}

} // namespace tiebreak

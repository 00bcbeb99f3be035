#pragma once

#include "app/source/formats/lines.h"
#include "app/source/index/problem.h"
#include "app/source/index/source_file.h"

namespace tiebreak {

struct RecordSpan {
    /// These bytes are followed by readable padding, which simdjson needs.
    std::string_view bytes;
    std::uint64_t offset = 0;
    std::uint64_t line = 0;
    std::uint32_t file = 0;
};

/// The unparsed records of one segment.
struct Batch {
    std::vector<std::shared_ptr<const void>> buffers;
    std::vector<RecordSpan> records;
    /// A problem's row is the position in `records` that it comes before.
    std::vector<Problem> problems;
    std::size_t byteCount = 0;

    bool isFull() const
    {
        constexpr std::size_t mostRecords = 16384;
        constexpr std::size_t mostBytes = 32U << 20U;
        return records.size() + problems.size() >= mostRecords || byteCount >= mostBytes;
    }
};

/// Finds the records of a file: objects one after another, in an array, or in an envelope's "results". After a broken
/// record, it resumes at the next line that opens an object at the same indentation or less.
class RecordSplitter {
public:
    RecordSplitter(SourceTextPtr text, std::uint32_t file);

    /// Adds records until the batch is full or has `enough`, or the file ends.
    void fill(Batch& batch, std::size_t enough);
    bool atEnd() const { return atEnd_; }
    double shareRead() const { return static_cast<double>(position_) / static_cast<double>(text_->size() + 1); }

private:
    enum class Context : std::uint8_t { Top, Array, Results };

    void takeProblem(Batch& batch);
    void step(Batch& batch);
    void takeObject(Batch& batch);
    std::size_t wholeLineObject();
    bool enterEnvelope(Batch& batch);
    void leaveEnvelope(Batch& batch);
    void skipBroken(Batch& batch, const Message& cause);
    void report(Batch& batch, std::uint64_t line, const Message& message, bool skipped) const;
    void noteTruncation(Batch& batch, std::string_view envelope) const;

    void skipSeparators();
    void advance(std::size_t count);
    void lookAhead(std::size_t count);
    bool seesEnd() const { return position_ + ahead_.size() == text_->size(); }

    SourceTextPtr text_;
    std::uint32_t file_;
    std::shared_ptr<const void> buffer_;
    std::string_view ahead_;
    std::uint64_t position_ = 0;
    std::uint64_t line_ = 1;
    std::size_t indent_ = 0;
    /// No line ends before this offset, which spares searching one long line again for each record on it.
    std::uint64_t noLineEndBefore_ = 0;
    Context context_ = Context::Top;
    bool mayBeEnvelope_ = true;
    bool atEnd_ = false;
};

} // namespace tiebreak

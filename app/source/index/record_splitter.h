#pragma once

#include "app/source/formats/lines.h"
#include "app/source/index/problem.h"
#include "app/source/index/source_file.h"

namespace tiebreak {

/// How many of a file's first records are looked at to tell what it holds.
inline constexpr std::size_t surveyedRecordCount = 200;

/// What the records of one file have in common.
struct FileTraits {
    DialectPtr dialect;
    /// Whether a text such as NA means "no value", as it does in a table.
    bool hasMissingWords = false;
};

struct RecordSpan {
    /// These bytes are followed by readable padding, which simdjson needs.
    std::string_view bytes;
    std::uint64_t offset = 0;
    std::uint64_t line = 0;
    std::uint32_t file = 0;
    /// The batch keeps this alive. It is null while the traits are still being worked out.
    const FileTraits* traits = nullptr;
};

/// The unparsed records of one segment.
struct Batch {
    std::vector<std::shared_ptr<const void>> buffers;
    std::vector<RecordSpan> records;
    /// A problem's row is the position in `records` that it comes before.
    std::vector<Problem> problems;
    std::size_t byteCount = 0;

    /// The first records, up to a few megabytes, with the fields that their dialects add.
    std::vector<std::string> firstRecords() const;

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
    RecordSplitter(SourceTextPtr text, std::uint32_t file, std::shared_ptr<const FileTraits> traits);

    /// Adds records until the batch is full or has `enough`, or the file ends.
    void fill(Batch& batch, std::size_t enough);
    bool atEnd() const { return atEnd_; }
    double shareRead() const { return static_cast<double>(position_) / static_cast<double>(text_->size() + 1); }

private:
    enum class Context : std::uint8_t { Top, Array, Results };

    void takeNotes(Batch& batch);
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
    std::shared_ptr<const FileTraits> traits_;
    std::span<const ConversionNote> notes_;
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

#pragma once

#include "app/source/index/id_table.h"
#include "app/source/index/index_plan.h"
#include "app/source/index/lookalikes.h"
#include "app/source/index/source_file.h"

#include <mutex>

namespace tiebreak {

struct Location {
    std::uint32_t file = 0;
    std::uint64_t offset = 0;
    std::size_t length = 0;
    std::uint64_t line = 0;
};

/// What write-back did to a record.
struct Rewrite {
    Row row = 0;
    std::int64_t bytesAdded = 0;
    std::int64_t linesAdded = 0;
    /// As compact JSON. The text belongs to whoever made the rewrite.
    std::string_view directLabels;
};

/// One version of a source: its columns, its ids, and where each record's bytes are. Immutable.
class Index {
public:
    Index(const IndexPlan& plan, std::vector<SourceFile> files, const std::vector<Segment>& segments);

    const QString& source() const { return source_; }
    const Reading& reading() const { return files_.front().reading; }
    const Codebook& codebook() const { return *codebook_; }
    const CodebookPtr& sharedCodebook() const { return codebook_; }
    const Table& table() const { return ownTable_ ? *ownTable_ : parsed_->table; }
    const IdTable& ids() const { return parsed_->ids; }
    /// The first call reads every title.
    const Lookalikes& lookalikes() const;
    const std::vector<SourceFile>& files() const { return files_; }
    const std::vector<Layer>& layers() const { return layers_; }
    Row rowCount() const { return table().rowCount(); }
    /// Whether a row number means the same record in both.
    bool sharesRowsWith(const Index& other) const { return parsed_ == other.parsed_; }

    /// The first ten thousand, in the order of the source.
    std::vector<Problem> problems() const;
    std::vector<Message> warningsOf(Row row) const;
    std::uint64_t problemCount() const { return isBlind() ? 0 : parsed_->problemCount; }
    bool hasSkipped() const { return !isBlind() && parsed_->hasSkipped; }

    std::string id(Row row) const { return ids().uniqueId(row); }
    std::string title(Row row) const { return table().text(codebook_->titleField, row); }
    Answer answer(Row row, QuestionIndex question, TeacherIndex teacher) const;
    /// In class order; NaN where missing.
    std::vector<float> scores(Row row, QuestionIndex question, TeacherIndex teacher) const;

    Location locate(Row row) const;
    /// The record's bytes from disk, with the fields of the added files.
    std::string read(Row row) const;
    /// The JSON of the record's `direct_labels` in the source; may be empty.
    std::string_view directLabels(Row row) const;
    std::vector<Row> rowsWithLabels() const;
    bool isCurrent() const;

    /// All that write-back has done since the source was read, one a record.
    std::vector<const Rewrite*> rewrites() const;
    /// The version after a write-back, made without reading the source again. `changes` are sorted by row, and the
    /// result keeps `texts` alive, into which they point.
    std::shared_ptr<const Index> rewritten(const std::map<std::uint32_t, SourceFile>& newFiles,
                                           const std::vector<Rewrite>& changes,
                                           std::shared_ptr<const void> texts) const;
    /// A copy that cannot read records, and therefore keeps no file open.
    std::shared_ptr<const Index> withoutFiles() const;

    /// The same rows under a codebook that is the indexed one with amendments. The source is not read again.
    std::shared_ptr<const Index> under(CodebookPtr amended) const;
    /// The same rows under a blind codebook. Its columns and the records read through it hold only what that allows.
    std::shared_ptr<const Index> blinded(CodebookPtr blindCodebook) const;
    bool isBlind() const { return isBlind_; }

private:
    struct Parsed {
        Parsed(const std::vector<Segment>& segments, const std::vector<SourceFile>& files, const IndexPlan& plan);
        void list(Problem problem);

        Table table;
        IdTable ids;
        mutable std::once_flag lookalikesMade;
        mutable std::optional<Lookalikes> lookalikes;
        std::vector<Problem> problems;
        std::uint64_t problemCount = 0;
        bool hasSkipped = false;
    };

    struct Shift {
        Rewrite total;
        std::uint32_t file = 0;
        /// Summed over this and the earlier records of its file.
        std::int64_t bytesSoFar = 0;
        std::int64_t linesSoFar = 0;
    };

    const Shift* shiftAt(Row row) const;
    const Shift* shiftBefore(Row row) const;
    std::vector<Shift>::const_iterator firstShiftFrom(Row row) const;

    QString source_;
    CodebookPtr codebook_;
    std::vector<SourceFile> files_;
    std::vector<Layer> layers_;
    std::shared_ptr<const Parsed> parsed_;
    /// The codebook that `parsed_` was made under.
    CodebookPtr indexedCodebook_;
    /// It takes the place of the parsed table under an amended or a blind codebook.
    std::shared_ptr<const Table> ownTable_;
    bool isBlind_ = false;
    /// They are sorted by row.
    std::shared_ptr<const std::vector<Shift>> shifts_ = std::make_shared<const std::vector<Shift>>();
    std::vector<std::shared_ptr<const void>> rewrittenTexts_;
};

using IndexPtr = std::shared_ptr<const Index>;

/// Reads many records without opening their file anew for each.
class RecordReader {
public:
    explicit RecordReader(const Index& index);

    /// A JSON file's record keeps its bytes, unless another file has added to it.
    std::string read(Row row);
    /// Like read(), but always with the fields that the file's dialect adds.
    std::string readCompleted(Row row);
    /// Whether a text such as NA means "no value" in the record that was read last.
    bool hasMissingWords() const { return text_->hasMissingWords(); }

private:
    std::string read(Row row, bool isCompleted);

    const Index& index_;
    SourceTextPtr text_;
    /// There is one for each layer.
    std::vector<RecordReader> partners_;
};

} // namespace tiebreak

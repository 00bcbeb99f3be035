#include "app/source/index/segment_builder.h"

#include "app/base/hash.h"
#include "app/base/json/json.h"
#include "app/base/json/repair.h"
#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/source/index/disagreement_columns.h"
#include "app/source/index/duplicate_keys.h"
#include "app/source/index/index.h"
#include "app/source/index/record_flattener.h"
#include "app/source/index/teacher_columns.h"
#include "app/source/messages.h"

namespace tiebreak {
namespace {

class SegmentBuilder {
public:
    SegmentBuilder(const QStringList& paths, const IndexPlan& plan)
        : paths_(paths), plan_(plan), codebook_(*plan.codebook), flattener_(plan)
    {
        if (parser_.allocate(1U << 16U, deepestNesting) != simdjson::SUCCESS)
            throw std::bad_alloc();
        for (const Layer& layer : plan.layers)
            partners_.push_back({RecordReader(*layer.index)});
    }

    void report(Problem problem)
    {
        problem.row = rowCount();
        segment_.report(std::move(problem));
    }

    void add(const RecordSpan& span)
    {
        if (addStrict(span))
            return;
        // What looked like one object on a line may be several.
        for (std::size_t begin = 0; begin < span.bytes.size();) {
            const ValueEnd end = endOfValue(span.bytes, begin);
            const bool isWhole = end.status == ValueEnd::Status::Complete && span.bytes[begin] == '{';
            const ByteRange range{begin, isWhole ? end.position : span.bytes.size()};
            addRepaired({range.in(span.bytes), span.offset + begin, span.line, span.file, span.traits});
            begin = span.bytes.find_first_not_of(", \t\r", range.end);
        }
    }

    Segment finish()
    {
        if (const std::size_t leftOut = flattener_.finish(segment_); leftOut > 0)
            segment_.report(
                {paths_[static_cast<qsizetype>(files_.front())], 0, msg::tooManyRareFields(mostRareFields)});
        if (!plan_.isForIdsOnly) {
            addTeacherAnswers(segment_, codebook_, plan_.policy,
                              [&](Row row, const Message& message) { warn(row, message); });
            addDisagreementColumns(segment_, codebook_);
        }
        if (plan_.reading.ignoresLabels)
            std::erase_if(segment_.chunks, [](const auto& chunk) {
                return chunk.first == columns::directLabels || chunk.first == columns::cohortLabels;
            });
        addDuplicateKeys(segment_, codebook_);
        for (std::size_t at = 0; at < partners_.size(); ++at)
            segment_.chunks.emplace_back(columns::partner(at), Chunk::of(std::move(partners_[at].rowsAfter)));
        // Many databases export no ids, and the copies in a screening review are never edited, so none are needed.
        if (!codebook_.screening)
            warnOfMissingIds();
        std::ranges::stable_sort(segment_.problems, {}, &Problem::row);
        segment_.chunks.emplace_back(columns::id, ids_.finish(rowCount()));
        segment_.chunks.emplace_back(columns::idHash, Chunk::of(std::move(idHashes_)));
        segment_.chunks.emplace_back(columns::contentHash, Chunk::of(std::move(contentHashes_)));
        segment_.chunks.emplace_back(columns::file, Chunk::of(std::move(files_)));
        segment_.chunks.emplace_back(columns::offset, Chunk::of(std::move(offsets_)));
        segment_.chunks.emplace_back(columns::length, Chunk::of(std::move(lengths_)));
        segment_.chunks.emplace_back(columns::line, Chunk::of(std::move(lines_)));
        return std::move(segment_);
    }

private:
    struct Partners {
        RecordReader reader;
        std::vector<std::uint64_t> rowsAfter;
    };

    Row rowCount() const { return static_cast<Row>(lines_.size()); }

    bool addStrict(const RecordSpan& span)
    {
        simdjson::dom::object record;
        if (parser_.parse(span.bytes.data(), span.bytes.size(), false).get(record) != simdjson::SUCCESS)
            return false;
        addParsed(span, record);
        return true;
    }

    void addRepaired(const RecordSpan& span)
    {
        const RepairedJson repaired = repairJson(span.bytes);
        simdjson::dom::object record;
        if (parser_.parse(repaired.text).get(record) != simdjson::SUCCESS) {
            const SyntaxError error = explainSyntaxError(span.bytes);
            skip(span, error.cause, error.line);
        } else if (addParsed(span, record)) {
            if (repaired.hadHalfCharacter)
                warn(rowCount() - 1, msg::halfCharacter());
            if (repaired.wasWindows1252)
                warn(rowCount() - 1, msg::notUtf8());
        }
    }

    bool addParsed(const RecordSpan& span, simdjson::dom::object record)
    {
        if (record.size() == 0 || record.size() > mostKeysInAnObject) {
            skip(span, record.size() == 0 ? msg::recordWithoutKeys() : msg::tooManyKeys(mostKeysInAnObject));
            return false;
        }
        const Row row = rowCount();
        const RecordFlattener::Outcome& outcome = flatten(record, *span.traits);
        const std::string madeUpId = outcome.id.empty() ? '~' + toHex(outcome.contentHash) : std::string();
        const std::string& id = outcome.id.empty() ? madeUpId : outcome.id;
        ids_.set(row, id);
        idHashes_.push_back(hashBytes(id));
        contentHashes_.push_back(outcome.contentHash);
        files_.push_back(span.file);
        offsets_.push_back(span.offset);
        lengths_.push_back(span.bytes.size());
        lines_.push_back(span.line);
        if (outcome.id.empty())
            withoutId_.emplace_back(row, id);
        for (const Message& warning : outcome.warnings)
            warn(row, warning);
        for (std::size_t at = 0; at < partners_.size(); ++at)
            addPartner(at, id);
        return true;
    }

    void addPartner(std::size_t layer, std::string_view id)
    {
        const Index& added = *plan_.layers[layer].index;
        const std::optional<Row> partner = plan_.layers[layer].partnerOf(id);
        auto& [reader, rowsAfter] = partners_[layer];
        rowsAfter.push_back(partner ? *partner + 1 : 0);
        if (!partner)
            return;
        const std::string bytes = reader.readCompleted(*partner);
        simdjson::dom::object record;
        if (completedParser_.parse(bytes).get(record) != simdjson::SUCCESS &&
            completedParser_.parse(repairJson(bytes).text).get(record) != simdjson::SUCCESS)
            throw SourceChanged(added.source());
        for (const Message& warning : flattener_.addLayer(layer, record, reader.hasMissingWords())) {
            const Location location = added.locate(*partner);
            segment_.report({added.files()[location.file].path, location.line, warning, false, rowCount() - 1});
        }
    }

    const RecordFlattener::Outcome& flatten(simdjson::dom::object record, const FileTraits& traits)
    {
        simdjson::dom::object completed;
        if (!traits.dialect ||
            completedParser_.parse(traits.dialect->completed(simdjson::minify(record))).get(completed) !=
                simdjson::SUCCESS)
            return flattener_.add(record, traits.hasMissingWords);
        return flattener_.add(completed, traits.hasMissingWords, record);
    }

    void warnOfMissingIds()
    {
        if (withoutId_.size() > 1 && withoutId_.size() == rowCount()) {
            segment_.report({paths_[static_cast<qsizetype>(files_.front())], 0, msg::noIdField(codebook_.idField)});
            return;
        }
        for (const auto& [row, id] : withoutId_)
            warn(row, msg::missingId(id));
    }

    void skip(const RecordSpan& span, const Message& cause, std::size_t linesIn = 0)
    {
        report({paths_[span.file], span.line + linesIn, msg::skippedRecord(cause), true});
    }

    void warn(Row row, const Message& message)
    {
        segment_.report({paths_[static_cast<qsizetype>(files_[row])], lines_[row], message, false, row});
    }

    const QStringList& paths_;
    const IndexPlan& plan_;
    const Codebook& codebook_;
    simdjson::dom::parser parser_;
    simdjson::dom::parser completedParser_;
    RecordFlattener flattener_;
    std::vector<Partners> partners_;
    Segment segment_;
    ChunkBuilder ids_{{.distinct = true, .alwaysText = true}};
    std::vector<std::pair<Row, std::string>> withoutId_;
    std::vector<std::uint64_t> idHashes_;
    std::vector<std::uint64_t> contentHashes_;
    std::vector<std::uint64_t> files_;
    std::vector<std::uint64_t> offsets_;
    std::vector<std::uint64_t> lengths_;
    std::vector<std::uint64_t> lines_;
};

} // namespace

Segment buildSegment(const Batch& batch, const QStringList& paths, const IndexPlan& plan)
{
    SegmentBuilder builder(paths, plan);
    auto problem = batch.problems.begin();
    for (Row position = 0; position <= batch.records.size(); ++position) {
        for (; problem != batch.problems.end() && problem->row == position; ++problem)
            builder.report(*problem);
        if (position < batch.records.size())
            builder.add(batch.records[position]);
    }
    return builder.finish();
}

} // namespace tiebreak

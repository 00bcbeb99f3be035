#include "app/review/write_back.h"

#include "app/base/json/json.h"
#include "app/base/json/structure.h"
#include "app/base/parallel.h"
#include "app/labels/splice.h"
#include "app/review/file_rewriter.h"
#include "app/review/messages.h"
#include "app/source/formats/lines.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

struct RecordToWrite {
    Row row = 0;
    Location location;
    Spliced spliced;
    std::int64_t linesAdded = 0;
    Message failure;
};

/// A record that passed a limit of the reader would be skipped at the next opening, and its labels with it.
bool isStillReadable(const Spliced& spliced)
{
    const auto brackets = std::ranges::count_if(spliced.labels, [](char c) { return c == '[' || c == '{'; });
    const bool mayBeTooDeep = std::cmp_greater_equal(brackets + 2, deepestNesting);
    return spliced.record.size() <= largestRecord && spliced.keyCount <= mostKeysInAnObject &&
           !(mayBeTooDeep && parseJson("[[" + spliced.labels + "]]").is_discarded());
}

void splice(const Snapshot& snapshot, std::string_view before, RecordToWrite& record)
{
    try {
        record.spliced = spliceLabels(before, snapshot.labels.at(record.row), {WriteState::Unwritten});
        if (!isStillReadable(record.spliced))
            throw Error(msg::recordWouldPassLimit(snapshot.index->id(record.row)));
    } catch (const Error& error) {
        record.failure = error.message();
        return;
    }
    if (before.find('\n') != notFound)
        record.linesAdded = std::ranges::count(record.spliced.record, '\n') - std::ranges::count(before, '\n');
    record.spliced.labels = restyled(record.spliced.labels, {});
}

/// Takes from the front of `rows` as many as lie close together in their file.
std::vector<RecordToWrite> takeNeighbors(const Index& index, std::span<const Row>& rows)
{
    constexpr std::uint64_t windowSize = 4U << 20U;
    std::vector<RecordToWrite> records;
    for (; !rows.empty(); rows = rows.subspan(1)) {
        const Location location = index.locate(rows.front());
        if (!records.empty() && location.offset > records.front().location.offset + windowSize)
            break;
        records.push_back({rows.front(), location});
    }
    return records;
}

void noteFailure(WriteBackResult& result, const std::exception_ptr& failure)
{
    if (!result.failure)
        result.failure = failure;
}

void rewriteFile(const Snapshot& snapshot, std::uint32_t number, std::span<const Row> rows,
                 const std::function<void(std::uint64_t)>& onCopied, WriteBackResult& result)
{
    const SourceFile& file = snapshot.index->files()[number];
    FileRewriter rewriter(file, onCopied);
    std::vector<Rewrite> rewrites;
    rewrites.reserve(rows.size());
    while (!rows.empty()) {
        std::vector<RecordToWrite> records = takeNeighbors(*snapshot.index, rows);
        const std::uint64_t begin = records.front().location.offset;
        const std::string_view window =
            rewriter.takeWindow(begin, records.back().location.offset + records.back().location.length);
        parallelFor(records.size(), [&](std::size_t at) {
            const Location& location = records[at].location;
            splice(snapshot, window.substr(location.offset - begin, location.length), records[at]);
        });
        for (auto& [row, location, spliced, linesAdded, failure] : records) {
            if (!failure.isEmpty()) {
                noteFailure(result,
                            std::make_exception_ptr(Error(Problem{file.path, location.line, failure}.located())));
                continue;
            }
            rewriter.replace(location.offset, location.length, spliced.record);
            rewrites.push_back({row, std::ssize(spliced.record) - static_cast<std::int64_t>(location.length),
                                linesAdded, result.texts->emplace_back(std::move(spliced.labels))});
        }
    }
    if (rewrites.empty())
        return;
    result.newFiles[number] = rewriter.commit();
    std::ranges::move(rewrites, std::back_inserter(result.rewrites));
    constexpr std::size_t mostCautions = 10;
    if (result.cautions.size() < mostCautions)
        std::ranges::move(rewriter.cautions(), std::back_inserter(result.cautions));
}

} // namespace

bool WriteBackPlan::isQuick() const
{
    constexpr std::uint64_t mostBytes = 64U << 20U;
    constexpr std::size_t mostFiles = 200;
    return byteCount <= mostBytes && rowsByFile.size() <= mostFiles;
}

WriteBackPlan planWriteBack(const Snapshot& snapshot)
{
    WriteBackPlan plan;
    const std::vector<Row> unwritten = snapshot.labels.unwrittenRows();
    const auto fileOf = [&](Row row) {
        return static_cast<std::uint32_t>(snapshot.index->table().word(columns::file, row));
    };

    for (auto begin = unwritten.begin(), end = begin; begin != unwritten.end(); begin = end) {
        const bool isLastFile = fileOf(*begin) == fileOf(unwritten.back());
        end = isLastFile ? unwritten.end()
                         : std::find_if(begin, unwritten.end(), [&](Row row) { return fileOf(row) != fileOf(*begin); });
        const bool takesLabels = snapshot.index->files()[fileOf(*begin)].takesLabels;
        (takesLabels ? plan.recordCount : plan.keptApart) += end - begin;
        if (takesLabels)
            plan.rowsByFile[fileOf(*begin)].assign(begin, end);
    }
    for (const auto& [file, rows] : plan.rowsByFile)
        plan.byteCount += snapshot.index->files()[file].stamp.size;
    return plan;
}

WriteBackResult writeBack(const Snapshot& snapshot, const Progress& progress)
{
    const WriteBackPlan plan = planWriteBack(snapshot);
    WriteBackResult result;
    std::uint64_t done = 0;
    for (const auto& [file, rows] : plan.rowsByFile) {
        try {
            progress.step(done, plan.byteCount);
            rewriteFile(
                snapshot, file, rows, [&](std::uint64_t copied) { progress.step(done + copied, plan.byteCount); },
                result);
        } catch (const Error&) {
            noteFailure(result, std::current_exception());
        } catch (const Canceled&) {
            result.failure = std::current_exception();
            break;
        }
        done += snapshot.index->files()[file].stamp.size;
    }
    return result;
}

} // namespace tiebreak

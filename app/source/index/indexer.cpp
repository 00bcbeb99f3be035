#include "app/source/index/indexer.h"

#include "app/base/logging.h"
#include "app/base/parallel.h"
#include "app/source/index/segment_builder.h"
#include "app/source/messages.h"

#include <QElapsedTimer>

#include <nlohmann/json.hpp>

#include <mutex>

namespace tiebreak {
namespace {

/// Hands out the records of a source's files, a batch at a time.
class BatchReader {
public:
    BatchReader(QStringList paths, Reading reading) : paths_(std::move(paths)), reading_(std::move(reading)) {}

    const QStringList& paths() const { return paths_; }
    const std::vector<SourceFile>& files() const { return files_; }
    bool atEnd() const { return !splitter_ && std::ssize(files_) == paths_.size(); }
    std::uint64_t bytesRead() const
    {
        return bytesOfEarlierFiles_ +
               (splitter_
                    ? static_cast<std::uint64_t>(splitter_->shareRead() * static_cast<double>(files_.back().stamp.size))
                    : 0);
    }

    Batch next(std::size_t enough, const Progress& progress)
    {
        Batch batch;
        while (!atEnd() && !batch.isFull() && batch.records.size() < enough) {
            progress.throwIfCanceled();
            if (!splitter_)
                openNext(batch, progress, enough != std::numeric_limits<std::size_t>::max());
            if (splitter_)
                splitter_->fill(batch, enough);
            if (splitter_ && splitter_->atEnd()) {
                bytesOfEarlierFiles_ += files_.back().stamp.size;
                splitter_.reset();
            }
        }
        return batch;
    }

private:
    void openNext(Batch& batch, const Progress& progress, bool isHeadOnly)
    {
        const QString& path = paths_.at(std::ssize(files_));
        try {
            const auto text = std::make_shared<const SourceText>(path, reading_, progress, isHeadOnly);
            const FileTraits traits{text->dialect(), text->hasMissingWords()};
            splitter_ = std::make_unique<RecordSplitter>(text, static_cast<std::uint32_t>(files_.size()),
                                                         std::make_shared<const FileTraits>(traits));
            files_.push_back(SourceFile::describe(text));
        } catch (const Error& error) {
            qCDebug(sourceLog) << "Skipped" << path << "because of" << error.message().code().c_str();
            files_.push_back(
                {.path = path, .stamp = platform::stampOf(path).value_or(platform::FileStamp()), .reading = reading_});
            batch.problems.push_back({path, 1, error.message(), true, static_cast<Row>(batch.records.size())});
        }
    }

    QStringList paths_;
    Reading reading_;
    std::vector<SourceFile> files_;
    std::unique_ptr<RecordSplitter> splitter_;
    std::uint64_t bytesOfEarlierFiles_ = 0;
};

[[noreturn]] void refuseEmpty(const Index& index)
{
    constexpr std::size_t mostShown = 5;
    std::vector<Message> lines{msg::noRecords(index.source())};
    if (index.files().empty())
        lines.push_back(msg::noFilesInFolder());
    for (const Problem& problem : index.problems()) {
        if (lines.size() <= mostShown)
            lines.push_back(problem.located());
    }
    throw Error(asLines(lines));
}

} // namespace

IndexPtr buildIndex(const IndexPlan& plan, const Progress& progress, const SegmentKeeper& keep)
{
    QElapsedTimer timer;
    timer.start();
    BatchReader reader(listSourceFiles(plan.source), plan.reading);
    std::uint64_t totalBytes = 0;
    for (const QString& path : reader.paths())
        totalBytes += platform::stampOf(path).value_or(platform::FileStamp()).size;

    std::mutex mutex;
    std::vector<Segment> segments;
    bool failed = false;
    const auto indexNextBatch = [&] {
        std::unique_lock lock(mutex);
        if (failed || reader.atEnd())
            return false;
        progress.step(reader.bytesRead(), totalBytes);
        const Batch batch = reader.next(std::numeric_limits<std::size_t>::max(), progress);
        const std::size_t number = segments.size();
        segments.emplace_back();
        lock.unlock();
        Segment segment = buildSegment(batch, reader.paths(), plan);
        if (keep)
            keep(number, segment);
        lock.lock();
        segments[number] = std::move(segment);
        return true;
    };
    // Use more threads than cores, because one may be waiting to read and another to write.
    const std::size_t threads = workerCount() + 2;
    parallelFor(
        threads,
        [&](std::size_t) {
            try {
                while (indexNextBatch()) {
                }
            } catch (...) {
                const std::scoped_lock lock(mutex);
                failed = true;
                throw;
            }
        },
        threads);

    auto index = std::make_shared<const Index>(plan, reader.files(), segments);
    qCInfo(sourceLog) << "Indexed" << plan.source << "in" << timer.elapsed() << "ms:" << index->rowCount() << "records,"
                      << index->files().size() << "files," << index->problemCount() << "problems";
    if (index->rowCount() == 0)
        refuseEmpty(*index);
    return index;
}

IndexPtr buildPreview(const IndexPlan& plan)
{
    constexpr std::size_t previewed = 2000;
    BatchReader reader(listSourceFiles(plan.source), plan.reading);
    const Segment segment = buildSegment(reader.next(previewed, {}), reader.paths(), plan);
    auto index = std::make_shared<const Index>(plan, reader.files(), std::vector{segment});
    if (index->rowCount() == 0)
        refuseEmpty(*index);
    return index;
}

std::vector<Json> sampleRecords(const QString& source, const Reading& reading)
{
    return parseRecords(BatchReader(listSourceFiles(source), reading).next(surveyedRecordCount, {}).firstRecords());
}

} // namespace tiebreak

#include "app/review/source_sync.h"

#include "app/base/cache_folder.h"
#include "app/base/logging.h"
#include "app/labels/entry.h"
#include "app/review/added/layers.h"
#include "app/review/added/messages.h"
#include "app/review/messages.h"
#include "app/review/review.h"
#include "app/review/store/source_copy.h"
#include "app/review/write_back.h"

#include <QFileInfo>

namespace tiebreak {
namespace {

/// Keeps the source's entries that are about to be replaced, and returns the state to write.
struct PrepareWriteBack {
    static ReviewState applyTo(Transaction& transaction)
    {
        const Snapshot& snapshot = transaction.snapshot();
        const std::vector<Row> unwritten = snapshot.labels.unwrittenRows();
        for (const Row row : unwritten) {
            if (snapshot.index->directLabels(row).empty())
                continue;
            for (const LabelSlot& slot : snapshot.labels.at(row).slots) {
                if (slot.inSource && slot.writeState() == WriteState::Unwritten &&
                    !isSameLabel(slot.inSource, slot.current()))
                    transaction.keepSourceEntry(row, *slot.inSource);
            }
        }
        // Only the current format can note what has been written, and a review file migrates when it gets an event.
        if (transaction.store().needsMigration() && planWriteBack(snapshot).recordCount > 0)
            transaction.addToHistory(std::nullopt, {.type = EventType::Migration});
        return transaction.stateBefore();
    }
};

IndexPtr openWithLayers(IndexCache& cache, const QString& source, const CodebookChoice& choice,
                        std::vector<Message>& notices, const Progress& progress)
{
    // Caching one of the files must not push the others out.
    std::deque<CacheHold> holds;
    holds.emplace_back(source);
    for (const AddedFile& file : choice.added)
        holds.emplace_back(file.findFrom(source));
    OpenedLayers opened = openLayers(source, choice.added, progress);
    IndexPtr index = cache.open(choice.planFor(source, std::move(opened.layers)), progress);
    notices = std::move(opened.notices);
    if (const auto clashes = countClashes(*index, columns::predictionClashes); !clashes.empty())
        notices.push_back(msg::addedPredictionsHidden(clashes.begin()->first));
    if (!cache.damage().isEmpty())
        notices.push_back(cache.damage());
    return index;
}

} // namespace

IndexPtr SourceSync::openIndex(const Progress& progress)
{
    return openWithLayers(cache_, resolveSource(review_.source()), review_.codebook_, notices_, progress);
}

IndexPtr SourceSync::tryOut(const CodebookChoice& choice, const Progress& progress)
{
    const std::scoped_lock lock(mutex_);
    cache_.release();
    IndexCache cache;
    std::vector<Message> notices;
    return openWithLayers(cache, resolveSource(review_.source()), choice, notices, progress)->under(choice.codebook);
}

void SourceSync::followAmendments()
{
    const std::scoped_lock lock(mutex_);
    review_.followAmendments();
}

std::size_t SourceSync::save(const Progress& progress)
{
    const std::scoped_lock lock(mutex_);
    constexpr int mostAttempts = 3;
    std::size_t written = 0;
    for (int attempt = 1;; ++attempt) {
        try {
            saveOnce(progress, written);
            return written;
        } catch (const SourceChanged&) {
            if (attempt == mostAttempts)
                throw;
        }
        reindex(progress);
    }
}

void SourceSync::saveOnce(const Progress& progress, std::size_t& written)
{
    const ReviewState planned = review_.submit(PrepareWriteBack());
    WriteBackResult result = writeBack(*planned.snapshot, progress);
    qCInfo(writeBackLog) << "Wrote" << result.rewrites.size() << "records into" << result.newFiles.size() << "files";
    if (!result.rewrites.empty()) {
        std::vector<Row> rows(result.rewrites.size());
        std::ranges::transform(result.rewrites, rows.begin(), &Rewrite::row);
        written += rows.size();
        const IndexPtr rewritten = planned.snapshot->index->rewritten(result.newFiles, result.rewrites, result.texts);
        cache_.update(*rewritten);
        review_.followWriteBack(rewritten, std::move(rows), result.failure ? 0 : planned.lastSequence,
                                std::move(result.cautions));
    }
    if (result.failure)
        std::rethrow_exception(result.failure);
}

void SourceSync::refresh(const Progress& progress)
{
    const std::scoped_lock lock(mutex_);
    if (const ReviewState state = review_.state(); !state.notes->isPreview && !state.snapshot->index->isCurrent())
        reindex(progress);
}

void SourceSync::reindex(const Progress& progress)
{
    if (!QFileInfo::exists(review_.source()))
        throw Error(msg::sourceMoved(review_.source()));
    review_.followNewSource(openIndex(progress)->under(review_.snapshot()->index->sharedCodebook()));
}

void SourceSync::copyTo(const QString& target, const Progress& progress)
{
    const std::scoped_lock lock(mutex_);
    copySource(review_.source(), target, progress);
    review_.copyEventsTo(target);
}

} // namespace tiebreak

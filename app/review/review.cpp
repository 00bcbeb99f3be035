#include "app/review/review.h"

#include "app/base/atomic_file.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/codebook/outline.h"
#include "app/review/label_changes.h"
#include "app/review/store/source_copy.h"
#include "app/review/write_back.h"
#include "app/source/index/indexer.h"

#include <QFileInfo>

namespace tiebreak {
namespace {

std::string askedKey(const Question& question)
{
    return "not_asked:" + question.key;
}

Asked askedIn(const Codebook& codebook, const std::map<std::string, std::string, std::less<>>& settings)
{
    Asked asked;
    for (const Question& question : codebook.questions) {
        const auto setting = settings.find(askedKey(question));
        const bool isLeftOut = setting == settings.end() ? !question.isAskedAtFirst : !setting->second.empty();
        asked.push_back(question.condition ? asked[question.condition->question] : !isLeftOut);
    }
    return asked;
}

/// Someone who opens a review file means the records beside it.
QString sourceMeantBy(const QString& path)
{
    const QString suffix = ".tiebreak";
    const bool isReviewFile = path.endsWith(suffix) && QFileInfo::exists(path.chopped(suffix.size()));
    return resolveSource(isReviewFile ? path.chopped(suffix.size()) : path);
}

} // namespace

std::vector<Problem> ReviewState::problems() const
{
    std::vector<Problem> all = snapshot->index->problems();
    all.insert(all.end(), notes->labelProblems.begin(), notes->labelProblems.end());
    for (const UnplacedLabel& label : notes->unplaced) {
        all.push_back({notes->reviewPath, 0,
                       msg::verbatim(Tr::tr("The label of %1 on %2 (“%3”) is kept but not applied: %4.")
                                         .arg(toQString(personIn(label.raterId)), toQString(label.record.id),
                                              toQString(label.record.title), describe(label.mismatch)))});
    }
    return all;
}

std::uint64_t ReviewState::problemCount() const
{
    return snapshot->index->problemCount() + notes->labelProblems.size() + notes->unplaced.size();
}

Review::Review(const OpenOptions& options, const Progress& progress)
    : source_(sourceMeantBy(options.source)), store_(source_)
{
    ReviewNotes notes{store_.path(), store_.isBesideSource()};
    notes.isPreview = options.access == Access::Preview;
    if (notes.isPreview)
        notes.readOnlyReason = Tr::tr("These are the first records. You can label once the rest has finished loading.");
    else
        notes.readOnlyReason =
            options.access == Access::Read ? Tr::tr("The records were opened for reading.") : store_.lock();
    if (options.access == Access::Write && !notes.readOnlyReason.isEmpty())
        throw Error(notes.readOnlyReason);

    if (notes.readOnlyReason.isEmpty())
        clearLeftovers(QFileInfo(source_).isDir() ? source_ : QFileInfo(source_).path());
    const ReviewContents contents = notes.isPreview ? store_.loadSettings() : store_.load();
    codebook_ = chooseCodebook(source_, options.codebook, contents);
    IndexPtr index = notes.isPreview ? buildPreview(source_, codebook_.codebook, codebook_.policy)
                                     : cache_.open(source_, codebook_.codebook, codebook_.policy, progress);
    if (!notes.isPreview)
        notes.backupOffer = findBackupOffer(*index, contents);
    state_.notes = std::make_shared<const ReviewNotes>(std::move(notes));
    load(std::move(index), contents);
    if (!options.codebook.text.empty() && state_.notes->readOnlyReason.isEmpty()) {
        ReviewContents confirmed;
        codebook_.storeIn(confirmed);
        store(std::move(confirmed));
    }
}

IndexPtr openForIds(const QString& source, const Progress& progress)
{
    try {
        return Review({source}, progress).snapshot()->index;
    } catch (const UnconfirmedGuess& unconfirmed) {
        const Outline outline{.id = outlineOf(unconfirmed.guess().codebook).id,
                              .questions = {{.key = "unused", .kind = "flag"}}};
        return Review({source, {.text = withOutline(unconfirmed.guess().codebook, outline)}}, progress)
            .snapshot()
            ->index;
    }
}

ReviewState Review::state() const
{
    const std::scoped_lock lock(stateMutex_);
    return state_;
}

void Review::load(IndexPtr index, const ReviewContents& contents)
{
    Reconciled reconciled = reconcile(*index, contents);
    ReviewNotes notes = *state().notes;
    notes.unplaced = std::move(reconciled.unplaced);
    notes.labelProblems = std::move(reconciled.problems);
    notes.vanishedCount = reconciled.vanishedCount;
    notes.damage = store_.damage();
    notes.cacheDamage = cache_.damage().text();
    const bool isWriter = notes.readOnlyReason.isEmpty();
    settings_ = contents.settings;
    publish({std::move(index), std::move(reconciled.labels)}, std::move(notes));
    // Once recorded, a newer entry cannot be undone by an older copy of the source.
    if (isWriter && !reconciled.news.empty())
        store({.events = std::move(reconciled.news)});
}

void Review::publish(Snapshot snapshot, ReviewNotes notes)
{
    snapshot.asked = askedIn(snapshot.codebook(), settings_);
    snapshot.samples = samplesIn(settings_);
    notes.backupFailure = store_.backupFailure();
    ReviewState next{std::make_shared<const Snapshot>(std::move(snapshot)),
                     std::make_shared<const ReviewNotes>(std::move(notes)), settings_};
    const std::scoped_lock lock(stateMutex_);
    next.version = state_.version + 1;
    std::swap(state_, next);
}

void Review::store(ReviewContents change)
{
    const ReviewState before = state();
    if (!before.notes->readOnlyReason.isEmpty())
        throw Error(before.notes->readOnlyReason);
    if (change.isEmpty())
        return;
    Snapshot next = *before.snapshot;
    for (LabelEvent& event : change.events)
        countLookalikes(*next.index, event.record);
    for (Mark& mark : change.marks)
        countLookalikes(*next.index, mark.record);
    applyChange(*next.index, change, next.labels);

    ReviewContents standing;
    codebook_.storeIn(standing);
    for (const auto& [key, value] : standing.settings) {
        if (!settings_.contains(key) || settings_[key] != value)
            change.settings[key] = value;
    }
    store_.add(change);
    for (const auto& [key, value] : change.settings)
        settings_[key] = value;
    publish(std::move(next), *before.notes);
}

std::vector<LabelEdit> Review::commit(const std::vector<LabelEdit>& edits, std::string_view why,
                                      const Progress& progress)
{
    const std::scoped_lock lock(changeMutex_);
    const SnapshotPtr before = snapshot();
    ReviewContents change;
    std::vector<LabelEdit> inverse;
    for (const LabelEdit& edit : edits) {
        // Storing takes about as long again, and cannot be stopped.
        progress.step(inverse.size(), 2 * edits.size());
        if (auto undo = addEdit(*before, edit, why, change))
            inverse.push_back(std::move(*undo));
    }
    store(std::move(change));
    return inverse;
}

void Review::chooseVersion(const RecordIdentity& record, const std::string& raterId, bool takeSources)
{
    const std::scoped_lock lock(changeMutex_);
    store(versionChoice(*snapshot(), record, raterId, takeSources));
}

void Review::setDraft(const RecordIdentity& record, const std::string& owner, const std::optional<Form>& draft)
{
    const std::scoped_lock lock(changeMutex_);
    ReviewContents change;
    addDraft(*snapshot(), record, owner, draft, change);
    store(std::move(change));
}

void Review::setLater(const RecordIdentity& record, bool later)
{
    const std::scoped_lock lock(changeMutex_);
    store({.marks = {{record, std::string(marks::later), {}, later ? "1" : ""}}});
}

void Review::setAsked(const Asked& asked)
{
    const std::scoped_lock lock(changeMutex_);
    ReviewContents change;
    for (QuestionIndex question = 0; question < asked.size(); ++question)
        change.settings[askedKey(codebook_.codebook->questions[question])] = std::string(asked[question] ? "" : "1");
    store(std::move(change));
}

void Review::setSetting(std::string_view key, const std::string& value)
{
    const std::scoped_lock lock(changeMutex_);
    store({.settings = {{std::string(key), value}}});
}

void Review::amend(const std::function<ReviewContents(const Snapshot&)>& change)
{
    const std::scoped_lock lock(changeMutex_);
    store(change(*snapshot()));
}

std::vector<Mark> Review::storedMarks(std::string_view kind)
{
    const std::scoped_lock lock(changeMutex_);
    std::vector<Mark> stored = store_.load().marks;
    std::erase_if(stored, [&](const Mark& mark) { return mark.kind != kind || mark.value.empty(); });
    return stored;
}

std::vector<LabelEvent> Review::history(const RecordIdentity& record) const
{
    const std::scoped_lock lock(changeMutex_);
    return historyOf(*snapshot(), record, store_.eventsOf(record));
}

std::size_t Review::save(const Progress& progress)
{
    const std::scoped_lock lock(sourceMutex_);
    if (const QString reason = state().notes->readOnlyReason; !reason.isEmpty())
        throw Error(reason);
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

void Review::saveOnce(const Progress& progress, std::size_t& written)
{
    std::unique_lock lock(changeMutex_);
    const SnapshotPtr planned = snapshot();
    store(entriesAboutToBeReplaced(*planned));
    lock.unlock();

    const WriteBackResult result = writeBack(*planned, progress);
    if (!result.rewrites.empty()) {
        const IndexPtr rewritten = planned->index->rewritten(result.newFiles, result.rewrites);
        written += result.rewrites.size();
        // A slice at a time, so that a label made meanwhile never waits long.
        constexpr std::size_t sliceSize = 4000;
        for (std::span rest(result.rewrites); !rest.empty(); rest = rest.subspan(std::min(sliceSize, rest.size())))
            takeInRewrites(*planned, rewritten, rest.first(std::min(sliceSize, rest.size())));
        cache_.update(*rewritten);
    }
    if (result.failure)
        std::rethrow_exception(result.failure);
}

void Review::takeInRewrites(const Snapshot& planned, const IndexPtr& rewritten, std::span<const Rewrite> rewrites)
{
    ReviewContents change;
    for (const Rewrite& rewrite : rewrites)
        addWrittenMarks(planned, rewrite.row, change);
    const std::scoped_lock lock(changeMutex_);
    Snapshot next = *snapshot();
    next.index = rewritten;
    for (const Rewrite& rewrite : rewrites)
        next.labels.edit(rewrite.row, [&](RecordLabels& labels) { readSourceLabels(*rewritten, rewrite.row, labels); });
    publish(std::move(next), *state().notes);
    store(std::move(change));
}

void Review::refresh(const Progress& progress)
{
    const std::scoped_lock lock(sourceMutex_);
    if (!state().notes->isPreview && !snapshot()->index->isCurrent())
        reindex(progress);
}

void Review::whileReadable(const std::function<void(const SnapshotPtr&)>& work)
{
    const std::scoped_lock lock(sourceMutex_);
    work(snapshot());
}

void Review::reindex(const Progress& progress)
{
    if (!QFileInfo::exists(source_))
        throw Error(Tr::tr("%1 was moved or deleted. Put it back, or open it where it is now.").arg(source_));
    IndexPtr index = cache_.open(resolveSource(source_), codebook_.codebook, codebook_.policy, progress);
    const std::scoped_lock lock(changeMutex_);
    load(std::move(index), store_.load());
}

void Review::restoreBackup()
{
    const std::scoped_lock lock(sourceMutex_, changeMutex_);
    ReviewNotes notes = *state().notes;
    const auto offer = std::exchange(notes.backupOffer, std::nullopt);
    if (!offer)
        return;
    ReviewContents backup = ReviewFile(offer->path).read();
    std::erase_if(backup.settings, [&](const auto& setting) { return settings_.contains(setting.first); });
    store(std::move(backup));
    publish(*snapshot(), std::move(notes));
    load(snapshot()->index, store_.load());
    stopOffering(*offer);
}

void Review::declineBackup()
{
    const std::scoped_lock lock(changeMutex_);
    ReviewNotes notes = *state().notes;
    if (const auto offer = std::exchange(notes.backupOffer, std::nullopt))
        stopOffering(*offer, source_);
    publish(*snapshot(), std::move(notes));
}

void Review::copyTo(const QString& target, const Progress& progress)
{
    const std::scoped_lock sourceLock(sourceMutex_);
    copySource(source_, target, progress);
    const std::scoped_lock changeLock(changeMutex_);
    ReviewContents contents = store_.load();
    codebook_.storeIn(contents);
    ReviewStore(resolveSource(target)).add(contents);
    if (store_.isNew()) {
        store_.discard();
        load(snapshot()->index, {});
    }
}

} // namespace tiebreak

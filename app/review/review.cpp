#include "app/review/review.h"

#include "app/base/atomic_file.h"
#include "app/base/logging.h"
#include "app/codebook/amended.h"
#include "app/review/guide_commands.h"
#include "app/review/history.h"
#include "app/review/messages.h"
#include "app/review/pair_commands.h"
#include "app/review/roster.h"
#include "app/review/setting_commands.h"
#include "app/review/store/messages.h"
#include "app/source/index/indexer.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace tiebreak {
namespace {

/// Someone who opens a review file means the records beside it, and someone who opens the folder of a screening review
/// means its searches.
QString sourceMeantBy(const QString& path)
{
    if (const QString searches = path + '/' + searchesFolder;
        QFileInfo(searches).isDir() && QFileInfo::exists(pathBeside(searches)))
        return resolveSource(searches);
    const QString suffix = ".tiebreak";
    const bool isReviewFile = path.endsWith(suffix) && QFileInfo::exists(path.chopped(suffix.size()));
    return resolveSource(isReviewFile ? path.chopped(suffix.size()) : path);
}

std::vector<Message> noticesAbout(const QString& source, const ReviewStore& store, bool isWriter)
{
    std::vector<Message> notices = store.report().notices;
    if (const Message& damage = store.report().damage; !damage.isEmpty())
        notices.insert(notices.begin(), damage.followedBy(msg::readFromBackup()));
    if (isWriter && store.path() != pathBeside(source))
        notices.push_back(msg::keptInDataFolder(store.path()));
    if (isWriter && platform::isOnNetworkShare(store.path()))
        notices.push_back(msg::onNetworkShare());
    return notices;
}

void addNotices(ReviewNotes& notes, const std::vector<Message>& notices)
{
    for (const Message& notice : notices) {
        if (std::ranges::count(notes.notices, notice) == 0)
            notes.notices.push_back(notice);
    }
}

} // namespace

Review::Review(const OpenOptions& options, const Progress& progress)
    : source_(sourceMeantBy(options.source)),
      lastId_{QRandomGenerator::system()->generate64()},
      store_(source_, [this](const Message& failure) {
          if (failure != state().notes->backupFailure)
              changeNotes([&](ReviewNotes& notes) { notes.backupFailure = failure; });
      })
{
    ReviewNotes notes{.reviewPath = store_.path(), .isPreview = options.access == Access::Preview};
    if (notes.isPreview)
        notes.readOnlyReason = msg::onlyFirstRecords();
    else
        notes.readOnlyReason = options.access == Access::Read ? msg::openedForReading() : store_.lock();
    const bool isWriter = notes.readOnlyReason.isEmpty();
    if (options.access == Access::Write && !isWriter)
        throw Error(notes.readOnlyReason);

    if (isWriter)
        clearLeftovers(QFileInfo(source_).isDir() ? source_ : QFileInfo(source_).path());
    if (notes.isPreview)
        store_.loadSettings();
    else
        store_.load();
    codebook_ = chooseCodebook(source_, options.codebook, Settings(store_.state().headsOf(0)));
    const IndexPtr index = notes.isPreview ? buildPreview(codebook_.planFor(source_)) : sync_.openIndex(progress);
    if (!notes.isPreview)
        notes.backupOffer = findBackupOffer(*index, store_);
    state_.notes = std::make_shared<const ReviewNotes>(std::move(notes));
    takeInSource(underAmendments(*index));
    if (isWriter && (!options.codebook.text.empty() || options.codebook.settled))
        run([this](Transaction& transaction) { codebook_.storeIn(transaction); }, {}, Storing::Yes);
}

ReviewState Review::state() const
{
    const std::scoped_lock lock(stateMutex_);
    return state_;
}

std::pair<ReviewState, Change> Review::since(std::uint64_t version) const
{
    const std::scoped_lock lock(stateMutex_);
    const std::uint64_t count = state_.version - version;
    if (count > recentChanges_.size())
        return {state_, Change::everything()};
    Change change;
    for (std::size_t at = recentChanges_.size() - count; at < recentChanges_.size(); ++at)
        change.add(recentChanges_[at]);
    return {state_, change};
}

void Review::observe(std::function<void()> observer)
{
    const std::scoped_lock lock(stateMutex_);
    observer_ = std::move(observer);
}

Events Review::history(const RecordIdentity& record) const
{
    const std::scoped_lock lock(commandMutex_);
    return historyOf(*snapshot(), store_, record);
}

std::optional<LogTail> Review::eventsAfter(LogMark mark)
{
    const std::scoped_lock lock(commandMutex_);
    std::optional<LogTail> tail;
    withRecovery([&] { tail = store_.eventsAfter(mark); });
    return tail;
}

void Review::dismissBackupOffer(bool isForAnySource)
{
    if (const std::optional<BackupOffer> offer = state().notes->backupOffer)
        stopOffering(*offer, isForAnySource ? QString() : source_);
    changeNotes([](ReviewNotes& notes) { notes.backupOffer.reset(); });
}

void Review::run(const Apply& apply, const Progress& progress, Storing storing)
{
    if (const Message reason = state().notes->readOnlyReason; storing == Storing::Yes && !reason.isEmpty())
        throw Error(reason);
    withRecovery([&] {
        Transaction transaction(state(), store_, lastId_, progress);
        if (store_.needsMigration())
            EnlistEarlierCoders::applyTo(transaction);
        const std::size_t countBefore = transaction.eventCount();
        apply(transaction);
        if (storing == Storing::Yes && transaction.eventCount() > countBefore)
            store(transaction);
    });
}

/// A sync service may replace the review file, and a disk may damage it, while the review is open.
void Review::withRecovery(const std::function<void()>& work)
{
    constexpr int mostAttempts = 3;
    for (int attempt = 1;; ++attempt) {
        Message damage;
        try {
            work();
            return;
        } catch (const FileReplaced&) {
            if (attempt == mostAttempts)
                throw;
        } catch (const DamagedFile& damaged) {
            if (attempt == mostAttempts)
                throw;
            damage = damaged.message();
        }
        qCInfo(storeLog) << "Reading" << store_.path() << "again, because it changed while it was open";
        store_.load(damage);
        reconcileAll(snapshot()->index, Change::everything());
    }
}

void Review::store(Transaction& transaction)
{
    // The codebook is stored only once, so that one which a backup has brought since is not overwritten.
    if (!isCodebookStored_ && !transaction.hasEvents(EventType::Codebook))
        codebook_.storeIn(transaction);
    const Change change = transaction.change();
    const bool hasCodebookEvents = transaction.hasEvents(EventType::Codebook);
    const Composer composer(snapshot()->index->sharedCodebook(), transaction.settings());
    store_.add(transaction.takeEvents(), composer.digester());
    isCodebookStored_ = true;
    recompose(snapshot()->index, change, transaction.changedRows());
    if (hasCodebookEvents && !codebook_.isStoredIn(transaction.settings()))
        changeNotes([](ReviewNotes& notes) { notes.needsReopening = true; });
}

void Review::recompose(const IndexPtr& index, const Change& change, const std::map<Row, RecordKey>& newKeys)
{
    // Past this many records, it is quicker to start again from the digests and leave the labels unread.
    constexpr std::size_t mostReadAtOnce = 2000;
    if (!change.rows || change.rows->size() > mostReadAtOnce) {
        reconcileAll(index, change);
        return;
    }
    Settings settings(store_.state().headsOf(0));
    const Composer composer(index->sharedCodebook(), settings);
    LabelBook labels = snapshot()->labels;
    for (const Row row : *change.rows) {
        std::vector<RecordKey> keys = labels.at(row).storedKeys;
        if (const auto added = newKeys.find(row);
            added != newKeys.end() && std::ranges::count(keys, added->second) == 0)
            keys.push_back(added->second);
        labels.set(row, composer.compose(*index, row, store_.state(), std::move(keys)));
    }
    publish(index, std::move(labels), std::move(settings), change);
}

std::vector<std::pair<Row, LabelPtr>> Review::reconcileAll(const IndexPtr& index, const Change& change)
{
    Settings settings(store_.state().headsOf(0));
    Reconciled reconciled =
        reconcile(*index, store_.state(), Composer(index->sharedCodebook(), settings), store_.header().writtenThrough);
    const std::vector<Message> notices = noticesAbout(source_, store_, state().notes->readOnlyReason.isEmpty());
    publish(index, std::move(reconciled.labels), std::move(settings), change, [&](ReviewNotes& notes) {
        notes.unplaced = std::move(reconciled.unplaced);
        notes.labelProblems = std::move(reconciled.problems);
        notes.vanishedCount = reconciled.vanishedCount;
        addNotices(notes, notices);
    });
    return std::move(reconciled.news);
}

void Review::takeInSource(const IndexPtr& index)
{
    const auto news = reconcileAll(index, Change::everything());
    if (!sync_.notices().empty())
        changeNotes([&](ReviewNotes& notes) { addNotices(notes, sync_.notices()); });
    if (news.empty() || !state().notes->readOnlyReason.isEmpty() || store_.needsMigration())
        return;
    // Once a newer entry is stored, an older copy of the source cannot undo it.
    const auto keepNews = [&](Transaction& transaction) {
        for (const auto& [row, label] : news)
            transaction.keepSourceEntry(row, *label);
    };
    run(keepNews, {}, Storing::Yes);
}

IndexPtr Review::underAmendments(const Index& index)
{
    const Settings settings(store_.state().headsOf(0));
    const AmendedCodebook amended(codebook_.codebook, settings.amendments());
    amendmentsInForce_ = settings.all(EventType::Amendment);
    amendmentSummaries_.clear();
    for (const AmendedCodebook::Step& step : amended.steps) {
        if (!step.amendment.isUndone && step.failure.isEmpty() && step.amendment.kind != Amendment::Kind::SetShortcut)
            amendmentSummaries_.push_back(step.amendment.summary);
    }
    changeNotes([&](ReviewNotes& notes) { notes.amendmentClashes = amended.openClashes(); });
    return index.under(amended.codebook);
}

void Review::followAmendments()
{
    const std::scoped_lock lock(commandMutex_);
    if (state().isCodebookBehind)
        reconcileAll(underAmendments(*snapshot()->index), Change::everything());
}

void Review::followNewSource(const IndexPtr& index)
{
    const std::scoped_lock lock(commandMutex_);
    store_.load();
    takeInSource(index);
}

void Review::followWriteBack(const IndexPtr& index, std::vector<Row> rows, std::uint64_t writtenThrough,
                             std::vector<Message> cautions)
{
    const std::scoped_lock lock(commandMutex_);
    recompose(index, {Change::Aspect::Source, std::move(rows)});
    changeNotes([&](ReviewNotes& notes) { notes.writeBackCautions = std::move(cautions); });
    withRecovery(
        [&] { store_.add({}, Composer(index->sharedCodebook(), *state().settings).digester(), writtenThrough); });
}

void Review::copyEventsTo(const QString& target)
{
    const std::scoped_lock lock(commandMutex_);
    const Progress unwatched;
    Transaction transaction(state(), store_, lastId_, unwatched);
    if (store_.needsMigration())
        EnlistEarlierCoders::applyTo(transaction);
    codebook_.storeIn(transaction);
    Events events = store_.allEvents();
    std::ranges::move(transaction.takeEvents(), std::back_inserter(events));

    ReviewStore copy(resolveSource(target), [](const Message&) {});
    copy.load();
    copy.add(std::move(events), Composer(snapshot()->index->sharedCodebook(), transaction.settings()).digester());
    if (store_.isNew()) {
        store_.discard();
        isCodebookStored_ = false;
        reconcileAll(snapshot()->index, Change::everything());
    }
}

void Review::publish(const IndexPtr& index, LabelBook labels, Settings settings, const Change& change,
                     const EditNotes& editNotes)
{
    auto snapshot =
        std::make_shared<const Snapshot>(Snapshot{.index = index,
                                                  .labels = std::move(labels),
                                                  .asked = settings.asked(index->codebook()),
                                                  .samples = settings.samples(),
                                                  .hasAbstracts = !settings.value(EventType::AbstractsInUse).empty(),
                                                  .editedGuide = editedGuide(settings, codebook_, index->codebook()),
                                                  .hunts = storedHunts(settings),
                                                  .assignments = settings.assignments(),
                                                  .amendments = amendmentSummaries_,
                                                  .pairings = pairingsFor(*index, settings, state()),
                                                  .searches = settings.searches()});
    const bool isCodebookBehind = settings.all(EventType::Amendment) != amendmentsInForce_;
    const bool mayRecordLooking = store_.hasFile() && !store_.needsMigration();
    // The old state is destroyed after the lock is released, because that may take a while.
    ReviewState next{std::move(snapshot),
                     {},
                     std::make_shared<const Settings>(std::move(settings)),
                     0,
                     store_.header().lastSequence,
                     codebook_.codebook,
                     isCodebookBehind};
    const std::scoped_lock lock(stateMutex_);
    next.version = state_.version;
    next.notes = state_.notes;
    if (editNotes || mayRecordLooking != state_.notes->mayRecordLooking) {
        auto notes = std::make_shared<ReviewNotes>(*state_.notes);
        notes->mayRecordLooking = mayRecordLooking;
        if (editNotes)
            editNotes(*notes);
        next.notes = std::move(notes);
    }
    std::swap(state_, next);
    noteChange(change);
}

void Review::changeNotes(const EditNotes& edit)
{
    const std::scoped_lock lock(stateMutex_);
    auto notes = std::make_shared<ReviewNotes>(*state_.notes);
    edit(*notes);
    state_.notes = std::move(notes);
    noteChange({Change::Aspect::Notes});
    if (observer_)
        observer_();
}

void Review::noteChange(const Change& change)
{
    constexpr std::size_t mostRemembered = 32;
    ++state_.version;
    recentChanges_.push_back(change);
    if (recentChanges_.size() > mostRemembered)
        recentChanges_.pop_front();
}

} // namespace tiebreak

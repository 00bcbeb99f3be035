#pragma once

#include "app/review/codebook_choice.h"
#include "app/review/source_sync.h"
#include "app/review/transaction.h"

#include <deque>

namespace tiebreak {

/// A preview reads only the first records, to show while the whole source is being opened.
enum class Access : std::uint8_t { Read, Write, WriteIfFree, Preview };

struct OpenOptions {
    QString source;
    CodebookRequest codebook;
    Access access = Access::Read;
};

/// An open source with its labels. The window and the CLI change it only by submitting commands, which run one at a
/// time. Any thread may call it, and every call but state() and since() may wait for the disk.
class Review {
public:
    Review(const OpenOptions& options, const Progress& progress);

    const QString& source() const { return source_; }
    const CodebookChoice& codebookChoice() const { return codebook_; }
    ReviewState state() const;
    SnapshotPtr snapshot() const { return state().snapshot; }
    /// The latest state, and how it differs from the state that had this version.
    std::pair<ReviewState, Change> since(std::uint64_t version) const;
    /// `observer` is called on another thread when the state changes without a command, and must only pass that on.
    void observe(std::function<void()> observer);

    /// Stores all of the command's events or none, and returns its result. They are durable by then.
    template <ReviewCommand Command>
    auto submit(const Command& command, const Progress& progress = {})
    {
        return resultOf(command, progress, Storing::Yes);
    }
    /// Returns what the command would, and changes nothing.
    template <ReviewCommand Command>
    auto preview(const Command& command, const Progress& progress = {})
    {
        return resultOf(command, progress, Storing::No);
    }

    /// Every version of the record's labels, oldest first, including entries that only the source has.
    Events history(const RecordIdentity& record) const;
    /// See ReviewStore::eventsAfter().
    std::optional<LogTail> eventsAfter(LogMark mark);

    /// Afterwards, the notes tell whether the backup holds every change so far.
    void waitForBackup() { store_.waitForBackup(); }
    /// Stops offering the backup, for this source only or for any.
    void dismissBackupOffer(bool isForAnySource);

    SourceSync& sync() { return sync_; }

private:
    friend class SourceSync;
    enum class Storing : bool { No, Yes };
    using Apply = std::function<void(Transaction&)>;
    using EditNotes = std::function<void(ReviewNotes&)>;

    template <typename Command>
    auto resultOf(const Command& command, const Progress& progress, Storing storing)
    {
        using Result = decltype(command.applyTo(std::declval<Transaction&>()));
        const std::scoped_lock lock(commandMutex_);
        if constexpr (std::is_void_v<Result>) {
            run([&](Transaction& transaction) { command.applyTo(transaction); }, progress, storing);
        } else {
            Result result{};
            run([&](Transaction& transaction) { result = command.applyTo(transaction); }, progress, storing);
            return result;
        }
    }

    /// These four are for SourceSync.
    void followAmendments();
    void followNewSource(const IndexPtr& index);
    void followWriteBack(const IndexPtr& index, std::vector<Row> rows, std::uint64_t writtenThrough,
                         std::vector<Message> cautions);
    void copyEventsTo(const QString& target);

    /// The caller of each of these holds `commandMutex_`.
    void run(const Apply& apply, const Progress& progress, Storing storing);
    void withRecovery(const std::function<void()>& work);
    void store(Transaction& transaction);
    void recompose(const IndexPtr& index, const Change& change, const std::map<Row, RecordKey>& newKeys = {});
    std::vector<std::pair<Row, LabelPtr>> reconcileAll(const IndexPtr& index, const Change& change);
    IndexPtr underAmendments(const Index& index);
    void takeInSource(const IndexPtr& index);
    void publish(const IndexPtr& index, LabelBook labels, Settings settings, const Change& change,
                 const EditNotes& editNotes = {});

    void changeNotes(const EditNotes& edit);
    /// The caller holds `stateMutex_`.
    void noteChange(const Change& change);

    QString source_;
    CodebookChoice codebook_;
    bool isCodebookStored_ = false;
    Settings::Values amendmentsInForce_;
    std::vector<Message> amendmentSummaries_;
    EventId lastId_;
    SourceSync sync_{*this};

    /// A thread that needs both takes `commandMutex_` first.
    mutable std::mutex commandMutex_;
    mutable std::mutex stateMutex_;
    ReviewState state_;
    /// The last one led to the current version.
    std::deque<Change> recentChanges_;
    std::function<void()> observer_;
    /// This comes last, because its backup thread changes the notes until it has ended.
    ReviewStore store_;
};

} // namespace tiebreak
